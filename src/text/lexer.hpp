// Splits a stream into words, in constant memory. It never reads past the end of a word's line,
// so a typist gets an answer as soon as the last line is entered.
#pragma once

#include <cstring>
#include <memory>

#include "text/plain_word.hpp"
#include "text/refusal.hpp"
#include "text/source.hpp"

namespace snake::reading {

/// Whether a separator parts two numbers or lies inside one. `5,100` may be either; `1,000` is one.
enum class Gap : std::uint8_t { parts, may_join, joins };

struct Word {
  /// A `turn` is a number and a side written together, as in `3D`.
  enum class Kind : std::uint8_t { number, side, turn, other, end };
  /// The value of a number that is past every limit.
  static constexpr std::int64_t overlong = INT64_MAX;

  Kind kind = Kind::end;
  Side side = Side::left;
  Gap gap = Gap::parts;  ///< From the word before.
  bool starts_line = false;
  bool quoted = false;  ///< Its line starts with `>`, as in a reply or in Markdown.
  std::int64_t value = 0;
  std::int64_t line = 0;
  std::int64_t column = 1;
  std::int64_t offset = 0;  ///< In bytes from the start of the stream.
  std::int64_t size = 0;    ///< In bytes.
};

/// VT and FF are Word's line break and page break.
constexpr bool is_line_end(int byte) {
  return byte == '\n' || byte == '\r' || byte == '\v' || byte == '\f';
}

constexpr bool is_invisible(char32_t character) {
  return (0x200B <= character && character <= 0x200F) ||  // Zero-width spaces, direction marks.
         (0x202A <= character && character <= 0x202E) ||  // Direction embeddings.
         (0x2060 <= character && character <= 0x2069) ||  // Joiners, direction isolates.
         character == 0xFEFF;
}

/// The no-break, typographic and ideographic spaces.
constexpr bool is_wide_space(char32_t character) {
  return character == 0xA0 || (0x2000 <= character && character <= 0x200A) || character == 0x202F ||
         character == 0x3000;
}

/// The gap between a number and the number or turn after it, from the spellings of all three.
inline Gap gap_between(std::string_view number, std::string_view separators,
                       std::string_view next) {
  if (separators.empty()) return Gap::parts;  // An overlong number was cut, and will be refused.
  const char32_t separator = take_character(separators);
  if (!separators.empty()) return Gap::parts;
  if (separator == ' ' && !next.starts_with("000")) return Gap::parts;

  const std::size_t digits = std::min(next.find_first_not_of("0123456789"), next.size());
  const bool thousands = number.size() <= 3 && '1' <= number[0] && number[0] <= '9' &&
                         digits == 3 && separator != ';' && separator != '\t';
  if (!thousands && !is_invisible(separator)) return Gap::parts;
  return next.starts_with('0') ? Gap::joins : Gap::may_join;
}

class Lexer {
 public:
  explicit Lexer(Source source) : source_(std::move(source)) {}

  /// The next word. The end of the input is a word too, placed just after the last real one.
  const Word& next() {
    while (at_line_end()) {
      while (!line_has_ended()) ++next_;  // A comment.
      if (take_line_end()) continue;
      word_ = {.line = std::max<std::int64_t>(word_.line, 1),
               .column = word_.column + word_.size,
               .offset = word_.offset + word_.size};
      return word_;
    }
    const Word previous = word_;
    word_.starts_line = word_.line != line_;
    word_.quoted = quoted_line_ == line_;
    word_.line = line_;
    word_.column = next_ - column_origin_ + 1;
    word_.offset = next_;
    scan_word();
    word_.size = next_ - word_.offset;
    word_.gap = gap_after(previous);
    return word_;
  }

  /// The short cut for the bulk of a large game. While the next line is a number, one space, and a
  /// number or a side, it is offered to `take(first, second)`, which may decline it. Anything
  /// unusual is left for `next`.
  template <class Second>
  void offer_plain_lines(const auto& take) {
    constexpr std::ptrdiff_t longest_read = 64;
    const char* const from = buffer_->data() + (next_ - begin_);
    const char* const end = buffer_->data() + (end_ - begin_);
    const char* next = from;
    const char* line_start = from;
    const char* last_word = from;
    std::int64_t lines = 0;
    for (; end - next >= longest_read; ++lines) {
      const char* const start = next + (*next == '\r' ? 2 : 1);
      std::int64_t first = 0;
      Second second = {};
      const char* const space = start[-1] == '\n' ? scan_plain(start, first) : start;
      if (space == start || *space != ' ') break;
      const char* const stop = scan_plain(space + 1, second);
      if (stop == space + 1 || (*stop != '\n' && *stop != '\r') || !take(first, second)) break;
      line_start = start;
      last_word = space + 1;
      next = stop;
    }
    if (lines == 0) return;
    line_ += lines;
    column_origin_ = next_ + (line_start - from);
    word_ = {.line = line_,
             .column = last_word - line_start + 1,
             .offset = next_ + (last_word - from),
             .size = next - last_word};
    next_ += next - from;
  }

  /// Whether no more words follow on this line.
  bool at_line_end() {
    skip_spaces();
    while (word_.line != line_ && peek() == '>') {
      quoted_line_ = line_;
      ++next_;
      skip_spaces();
    }
    return line_has_ended() || at_comment();
  }

  /// Passes the rest of the line, and returns it from `first` on. A very long one loses its middle.
  std::string take_line(const Word& first) {
    const std::int64_t from = std::max(begin_, first.offset);
    std::string line(held_from(from).substr(0, next_ - from));
    for (; !line_has_ended(); ++next_) {
      if (std::ssize(line) >= 2 * history) line.erase(longest_word, history);
      line += static_cast<char>(peek());
    }
    return line;
  }

  /// Whether the input has had no bytes at all.
  [[nodiscard]] bool is_empty() const { return end_ == 0; }

  /// The start of a recent word, printable.
  [[nodiscard]] std::string spelling(const Word& word) const {
    if (word.offset < begin_) return std::to_string(word.value);
    return printable(shortened(held_from(word.offset).substr(0, word.size), 24));
  }

  /// Where a word is. The excerpt is empty if the word has long been passed.
  Place place_of(const Word& word) {
    constexpr std::int64_t reach = 40;
    constexpr std::string_view line_ends = "\n\r\v\f";
    for (int ahead = 0; ahead <= reach && !is_line_end(peek(ahead));) ++ahead;
    Place place = {word.line, word.column};
    if (word.offset < begin_) return place;

    const std::int64_t from = std::max(begin_, word.offset - reach);
    std::string_view before = held_from(from).substr(0, word.offset - from);
    if (const auto line_end = before.find_last_of(line_ends); line_end != std::string_view::npos) {
      before.remove_prefix(line_end + 1);
    } else if (from > 0) {
      while (!before.empty() && continues_character(before.front())) before.remove_prefix(1);
      place.before = "...";
    }
    place.before += printable(before);
    const std::string_view after = held_from(word.offset);
    place.after = printable(shortened(after.substr(0, after.find_first_of(line_ends)), reach));
    return place;
  }

 private:
  static constexpr int end_of_input = -1;
  /// No word is read past this, so that an endless number is refused at once.
  static constexpr std::int64_t longest_word = 4096;
  /// How much passed text is kept for excerpts.
  static constexpr std::int64_t history = 2 * longest_word;
  using Buffer = std::array<char, history + (1 << 16)>;

  int peek(std::int64_t ahead = 0) {
    if (next_ + ahead >= end_ && !fill_to(next_ + ahead)) return end_of_input;
    return static_cast<unsigned char>((*buffer_)[next_ + ahead - begin_]);
  }

  /// Reads until the byte at `offset` is held, or returns false at the end of the input.
  bool fill_to(std::int64_t offset) {
    while (end_ <= offset) {
      if (end_ - begin_ == std::ssize(*buffer_)) {
        std::memmove(buffer_->data(), std::span(*buffer_).last(history).data(), history);
        begin_ = end_ - history;
      }
      const std::size_t size = source_(std::span(*buffer_).subspan(end_ - begin_));
      if (size == 0) return false;
      end_ += static_cast<std::int64_t>(size);
    }
    return true;
  }

  [[nodiscard]] std::string_view held_from(std::int64_t offset) const {
    return std::string_view(buffer_->data(), end_ - begin_).substr(offset - begin_);
  }

  bool line_has_ended() { return peek() == end_of_input || is_line_end(peek()); }
  bool at_comment() { return peek() == '#' || (peek() == '/' && peek(1) == '/'); }

  /// The size in bytes of the separator that comes next, or 0. Line ends do not count.
  int space_size() {
    const int byte = peek();
    if (byte < 0x80) return byte == ' ' || byte == '\t' || byte == ',' || byte == ';' ? 1 : 0;
    // Every such separator has two or three bytes. A byte that cuts one short may be the line's
    // end.
    std::string bytes(1, static_cast<char>(byte));
    const int size = std::min(std::countl_one(static_cast<unsigned char>(byte)), 3);
    for (int ahead = 1; ahead < size && peek(ahead) >= 0x80; ++ahead) {
      bytes += static_cast<char>(peek(ahead));
    }
    std::string_view rest = bytes;
    const char32_t character = take_character(rest);
    return is_wide_space(character) || is_invisible(character) ? size : 0;
  }

  [[nodiscard]] Gap gap_after(const Word& previous) const {
    using enum Word::Kind;
    if (word_.starts_line || previous.kind != number || previous.offset < begin_) return Gap::parts;
    if (word_.kind != number && word_.kind != turn) return Gap::parts;
    const std::string_view text = held_from(previous.offset);
    const std::int64_t start = word_.offset - previous.offset;
    if (text[previous.size] == ' ' && text[start] != '0') return Gap::parts;  // Nearly always.
    return gap_between(text.substr(0, previous.size),
                       text.substr(previous.size, start - previous.size),
                       text.substr(start, word_.size));
  }

  void skip_spaces() {
    while (const int size = space_size()) {
      next_ += size;
      column_origin_ += size - 1;
    }
  }

  bool at_word_end() {
    return next_ - word_.offset >= longest_word || line_has_ended() || space_size() > 0 ||
           at_comment();
  }

  // The LF of a CRLF is recognised afterwards, since looking ahead for it could wait on a typist.
  bool take_line_end() {
    const int byte = peek();
    if (!is_line_end(byte)) return false;
    if (byte != '\n' || next_ != after_carriage_return_) ++line_;
    column_origin_ = ++next_;
    if (byte == '\r') after_carriage_return_ = next_;
    return true;
  }

  void scan_word() {
    using enum Word::Kind;
    const bool has_number = scan_number();
    const bool has_side = scan_side();
    word_.kind = has_side ? side : number;
    if (has_number && has_side) word_.kind = turn;
    for (; !at_word_end(); ++next_) word_.kind = other;
  }

  bool scan_number() {
    const int first = peek();
    if ((first == '+' || first == '-') && is_digit(peek(1))) ++next_;
    if (!is_digit(peek())) return false;
    std::int64_t value = 0;
    for (; is_digit(peek()) && next_ - word_.offset < longest_word; ++next_) {
      value = value > largest_answer / 10 ? Word::overlong : value * 10 + (peek() - '0');
    }
    if (next_ - word_.offset >= longest_word) value = Word::overlong;
    word_.value = first == '-' ? -value : value;
    return true;
  }

  bool scan_side() {
    const int letter = peek() | 0x20;  // In lower case.
    if (letter != 'l' && letter != 'd' && letter != 'r') return false;
    word_.side = letter == 'l' ? Side::left : Side::right;
    ++next_;
    return true;
  }

  Utf8Source source_;
  std::unique_ptr<Buffer> buffer_ = std::make_unique_for_overwrite<Buffer>();
  // Offsets in the stream. The buffer holds the bytes from begin_ to end_.
  std::int64_t begin_ = 0;
  std::int64_t next_ = 0;
  std::int64_t end_ = 0;
  std::int64_t line_ = 1;
  std::int64_t column_origin_ = 0;  // The line's start, moved on by the extra bytes of wide spaces.
  std::int64_t after_carriage_return_ = -1;
  std::int64_t quoted_line_ = 0;  // The last line that began with `>`.
  Word word_;
};

}  // namespace snake::reading
