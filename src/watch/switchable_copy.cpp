// Writes each edited place as a choice: `(SnakeEdit.number() == 7 ? (a <= b) : (a < b))`.
#include "watch/edits.hpp"

namespace snake {
namespace {

constexpr std::string_view test = "SnakeEdit.number() == ";

/// Choices made in setting a board up, and in each second. A language's row may multiply them.
constexpr std::int64_t calls_to_set_up = 60'000;
constexpr std::int64_t calls_a_second = 1'000;

struct Choice : Replacement {
  std::size_t number;
};

class Writer {
 public:
  Writer(const SourceCode& source, const std::vector<Edit>& edits) : source_(source) {
    for (std::size_t i = 0; i < edits.size(); ++i) {
      for (const Replacement& replacement : edits[i].replacements)
        choices_.push_back({replacement, i + 1});
    }
    // A place comes before those inside it.
    std::ranges::stable_sort(choices_, {}, [](const Choice& choice) {
      return std::pair(choice.place.data(), -std::ssize(choice.place));
    });
  }

  /// The text, with the choices of all places inside it.
  std::string write(std::string_view text) {
    std::string written;
    while (next_ < choices_.size() && choices_[next_].place.data() < text.data() + text.size()) {
      const std::string_view place = choices_[next_].place;
      written.append(text.data(), place.data());
      written += write_place(place);
      text = {place.data() + place.size(), text.data() + text.size()};
    }
    return written.append(text);
  }

 private:
  std::string write_place(std::string_view place) {
    const bool is_statement = choices_[next_].is_statement;
    const bool is_indented = source_.syntax.is_indented;
    const std::size_t start = place.data() - source_.text.data();
    const std::size_t line_start = source_.text.rfind('\n', start) + 1;
    const std::string old_break =
        '\n' + source_.text.substr(line_start,
                                   source_.text.find_first_not_of(" \t", line_start) - line_start);
    // A body on its test's own line gets a line to itself.
    const bool shares_line = line_start + old_break.size() - 1 < start;
    const std::string new_break = old_break + (shares_line ? " " : "");
    const auto indented = [&](const std::string& block) {
      return new_break + ' ' + replace_all(block, old_break, new_break + ' ');
    };

    std::string written = !is_statement ? "(" : !is_indented ? "{" : shares_line ? new_break : "";
    for (; next_ < choices_.size() && choices_[next_].place.data() == place.data() &&
           choices_[next_].place.size() == place.size();
         ++next_) {
      const std::string chosen = std::string(test) + std::to_string(choices_[next_].number);
      const std::string& edited = choices_[next_].text;
      if (is_indented) {
        written += is_statement ? "if " + chosen + ':' + indented(edited) + new_break + "el"
                                : '(' + edited + ") if " + chosen + " else ";
      } else {
        written += is_statement ? "if (" + chosen + ") {" + edited + "} else\n"
                                : chosen + " ? (" + edited + ") :\n";
      }
    }
    const std::string plain = write(place);
    return written + (!is_statement ? '(' + plain + "))"
                      : is_indented ? "se:" + indented(plain)
                                    : '{' + plain + "}}");
  }

  const SourceCode& source_;
  std::vector<Choice> choices_;
  std::size_t next_ = 0;
};

}  // namespace

std::string switchable_copy(const SourceCode& source, const std::vector<Edit>& edits,
                            std::int64_t seconds) {
  std::string frame = replace_all(source.syntax.edit_switch, "{file}", edit_file);
  frame = replace_all(frame, "{calls}", std::to_string(calls_to_set_up + calls_a_second * seconds));
  return replace_all(frame, "{source}", Writer(source, edits).write(source.text));
}

std::size_t edit_on_line(std::string_view copy, int line) {
  const std::string_view text = line_of(copy, line);
  if (text.empty()) return 0;
  const std::size_t found = copy.rfind(test, text.data() + text.size() - copy.data());
  return found < copy.size() ? std::stoul(std::string(copy.substr(found + test.size(), 9))) : 0;
}

}  // namespace snake
