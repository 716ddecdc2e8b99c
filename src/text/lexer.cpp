#include "text/lexer.hpp"

#include <algorithm>
#include <cstring>

#include "game/limits.hpp"
#include "text/utf8.hpp"

namespace snake {
namespace {

constexpr std::array<std::string_view, 9> wide_spaces = {
    "\u00A0", "\u2007", "\u202F",                      // no-break
    "\u3000",                                          // ideographic
    "\u200B", "\u200C", "\u200D", "\u2060", "\uFEFF",  // zero-width
};

constexpr bool is_digit(int byte) { return '0' <= byte && byte <= '9'; }
constexpr bool is_line_end(int byte) { return byte == '\n' || byte == '\r'; }

}  // namespace

Lexer::Lexer(Source source)
    : source_(std::move(source)), buffer_(std::make_unique_for_overwrite<Buffer>()) {}

const Word& Lexer::next() {
  while (at_line_end()) {
    skip_line();
    if (take_line_end()) continue;
    word_ = {.line = std::max<std::int64_t>(word_.line, 1),
             .column = word_.column + word_.size,
             .offset = word_.offset + word_.size};
    return word_;
  }
  word_.starts_line = word_.line != line_;
  word_.line = line_;
  word_.column = next_ - column_origin_ + 1;
  word_.offset = next_;
  scan_word();
  word_.size = next_ - word_.offset;
  return word_;
}

bool Lexer::at_line_end() {
  while (const int size = space_size()) {
    next_ += size;
    column_origin_ += size - 1;
  }
  return peek() == end_of_input || is_line_end(peek()) || at_comment();
}

void Lexer::skip_line() {
  while (peek() != end_of_input && !is_line_end(peek())) ++next_;
}

std::string Lexer::spelling(const Word& word) const {
  if (word.offset < begin_) return std::to_string(word.value);
  return printable(shortened(held_from(word.offset).substr(0, word.size), 24));
}

Place Lexer::place_of(const Word& word) {
  constexpr std::int64_t reach = 40;
  for (int ahead = 0; ahead <= reach && !is_line_end(peek(ahead));) ++ahead;
  Place place = {word.line, word.column};
  if (word.offset < begin_) return place;

  const std::int64_t from = std::max(begin_, word.offset - reach);
  std::string_view before = held_from(from).substr(0, word.offset - from);
  if (const auto line_end = before.find_last_of("\r\n"); line_end != std::string_view::npos) {
    before.remove_prefix(line_end + 1);
  } else if (from > 0) {
    while (!before.empty() && continues_character(before.front())) before.remove_prefix(1);
    place.before = "...";
  }
  place.before += printable(before);
  const std::string_view after = held_from(word.offset);
  place.after = printable(shortened(after.substr(0, after.find_first_of("\r\n")), reach));
  return place;
}

/// Reads until the byte at `offset` is held, or returns false at the end of the input.
bool Lexer::fill_to(std::int64_t offset) {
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

std::string_view Lexer::held_from(std::int64_t offset) const {
  return std::string_view(buffer_->data(), end_ - begin_).substr(offset - begin_);
}

/// The size in bytes of the separator that comes next, or 0. Line ends do not count.
int Lexer::space_size() {
  const int byte = peek();
  if (byte < 0x80) return byte == ' ' || byte == '\t' || byte == ',' || byte == ';' ? 1 : 0;
  for (const std::string_view space : wide_spaces) {
    int same = 0;
    while (same < std::ssize(space) && peek(same) == static_cast<unsigned char>(space[same])) {
      ++same;
    }
    if (same == std::ssize(space)) return same;
  }
  return 0;
}

bool Lexer::at_comment() { return peek() == '#' || (peek() == '/' && peek(1) == '/'); }

bool Lexer::at_word_end() {
  return next_ - word_.offset >= longest_word || peek() == end_of_input || is_line_end(peek()) ||
         space_size() > 0 || at_comment();
}

// The LF of a CRLF is recognised afterwards, since looking ahead for it could wait on a typist.
bool Lexer::take_line_end() {
  const int byte = peek();
  if (!is_line_end(byte)) return false;
  if (byte == '\r' || next_ != after_carriage_return_) ++line_;
  column_origin_ = ++next_;
  if (byte == '\r') after_carriage_return_ = next_;
  return true;
}

void Lexer::scan_word() {
  using enum Word::Kind;
  const bool has_number = scan_number();
  const bool has_side = scan_side();
  word_.kind = has_side ? side : number;
  if (has_number && has_side) word_.kind = turn;
  for (; !at_word_end(); ++next_) word_.kind = other;
}

bool Lexer::scan_number() {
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

bool Lexer::scan_side() {
  const int letter = peek() | 0x20;  // In lower case.
  if (letter != 'l' && letter != 'd' && letter != 'r') return false;
  word_.side = letter == 'l' ? Side::left : Side::right;
  ++next_;
  return true;
}

}  // namespace snake
