#include "text/validator.hpp"

#include <charconv>
#include <sstream>
#include <utility>

#include "text/writer.hpp"

namespace snake {
namespace {

using enum Field::Kind;
using Words = std::vector<std::string>;

/// Thrown when reading on could only repeat a breach.
struct Stop {};

/// Hundreds of times the largest valid game.
constexpr std::size_t most_bytes = 1 << 20;

std::string shown(std::string_view word) { return printable(shortened(word, 24)); }

class Validator {
 public:
  explicit Validator(std::string_view text) : rest_(text), is_whole_(text.size() < most_bytes) {}

  std::vector<Note> run() {
    try {
      check_encoding();
      const auto board = check_number(read_fields({size}, 1)[0], {size}, judge_limits.size);
      check_apples(board.value_or(judge_limits.size.most));
      check_turns();
      if (!read_words().empty()) breach(say("breach.after_game"));
    } catch (const Stop&) {
      // The last breach says why.
    }
    return breaches_;
  }

 private:
  void check_encoding() {
    const ByteOrderMark mark = mark_of(rest_);
    if (mark.encoding != Encoding::utf8) stop(say("breach.utf16"));
    if (!mark.bytes.empty()) breach(say("breach.byte_order_mark"));
    rest_.remove_prefix(mark.bytes.size());
  }

  void check_apples(std::int64_t board) {
    const std::int64_t count = read_count({apple_count}, judge_limits.apples);
    CellSet seen;
    for (std::int64_t item = 1; item <= count; ++item) {
      const Words words = read_fields({row, item}, 2);
      const auto down = check_number(words[0], {row, item}, {1, board});
      const auto across = check_number(words[1], {column, item}, {1, board});
      if (!down || !across) continue;
      if (Cell{*down, *across} == start_cell) breach(say("breach.apple_on_start"));
      if (!seen.insert({*down, *across}).second) breach(say("breach.repeated", *down, *across));
    }
  }

  void check_turns() {
    const std::int64_t count = read_count({turn_count}, judge_limits.turns);
    std::int64_t previous = 0;
    for (std::int64_t item = 1; item <= count; ++item) {
      const Words words = read_fields({second, item}, 2);
      if (const auto time = check_number(words[0], {second, item}, judge_limits.second)) {
        if (item > 1 && *time <= previous) breach(say("input.order", item, *time, previous));
        previous = *time;
      }
      if (words[1] != "L" && words[1] != "D") breach(say("breach.side", shown(words[1])));
    }
  }

  std::int64_t read_count(Field field, Range range) {
    if (const auto count = check_number(read_fields(field, 1)[0], field, range)) return *count;
    throw Stop();
  }

  /// The word's value if it has one, in range or not.
  std::optional<std::int64_t> check_number(std::string_view word, Field field, Range range) {
    const std::string_view digits = word.substr(word[0] == '+' || word[0] == '-' ? 1 : 0);
    if (digits.empty() || digits.find_first_not_of("0123456789") != std::string_view::npos) {
      breach(field.unexpected(shown(word)));
      return std::nullopt;
    }
    std::int64_t value = 0;
    const char* const end = digits.data() + digits.size();
    const bool fits = std::from_chars(digits.data(), end, value).ec == std::errc();
    if (word[0] == '-') value = -value;
    if (!fits || !range.holds(value)) {
      breach(field.outside(range, shown(word)));
    } else if (word != std::to_string(value)) {
      breach(say("breach.spelling", shown(word), value));
    }
    return fits ? std::optional(value) : std::nullopt;
  }

  /// The next line, which must have `count` words. If not, later lines have no sure meaning.
  Words read_fields(Field first, std::size_t count) {
    Words words = read_words();
    if (words.empty()) stop(say("input.ends", first.name()));
    if (words.size() != count) stop(say("breach.word_count", first.name(), count, words.size()));
    return words;
  }

  /// The words of the next line that has any; none at the end.
  Words read_words() {
    Words words;
    while (words.empty() && !rest_.empty()) {
      const std::string line(read_line());
      std::istringstream stream(line);
      std::string tidy;
      for (std::string word; stream >> word; words.push_back(word)) {
        tidy += (tidy.empty() ? "" : " ") + word;
      }
      if (words.empty()) breach(say("breach.blank_line"));
      if (!words.empty() && line != tidy) breach(say("breach.spaces"));
    }
    return words;
  }

  std::string_view read_line() {
    ++line_;
    const std::string_view line = rest_.substr(0, rest_.find_first_of("\r\n"));
    rest_.remove_prefix(line.size());
    if (rest_.size() <= 2 && !is_whole_) stop(say("breach.too_large"));
    if (rest_.empty()) breach(say("breach.final_newline"));
    if (rest_.starts_with('\r')) {
      // Said once, since it would be on every line and crowd the rest out.
      if (!std::exchange(seen_carriage_return_, true)) breach(say("breach.carriage_return"));
      rest_.remove_prefix(1);
    }
    if (rest_.starts_with('\n')) rest_.remove_prefix(1);
    return line;
  }

  void breach(const Text& cause) {
    const bool too_many = breaches_.size() == most_breaches;
    breaches_.push_back({std::max<std::int64_t>(line_, 1), too_many ? say("breach.more") : cause});
    if (too_many) throw Stop();
  }

  [[noreturn]] void stop(const Text& cause) {
    breach(cause);
    throw Stop();
  }

  std::string_view rest_;
  bool is_whole_;
  std::int64_t line_ = 0;
  bool seen_carriage_return_ = false;
  std::vector<Note> breaches_;
};

}  // namespace

std::vector<Note> validate(const Source& source) {
  return Validator(text_of(source, most_bytes)).run();
}

std::optional<Game> judge_game(const Draft& draft) {
  try {
    Game game = draft.game();
    if (validate(source_of(write_game(game))).empty()) return game;
  } catch (const std::invalid_argument&) {
    // Not even a game.
  }
  return std::nullopt;
}

}  // namespace snake
