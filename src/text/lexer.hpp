// Splits a stream into words, in constant memory. It never reads past the end of a word's line,
// so a typist gets an answer as soon as the last line is entered.
#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <memory>

#include "text/refusal.hpp"
#include "text/source.hpp"

namespace snake {

struct Word {
  /// A `turn` is a number and a side written together, as in `3D`.
  enum class Kind : std::uint8_t { number, side, turn, other, end };
  /// The value of a number that is past every limit.
  static constexpr std::int64_t overlong = std::numeric_limits<std::int64_t>::max();

  Kind kind = Kind::end;
  Side side = Side::left;
  bool starts_line = false;
  std::int64_t value = 0;
  std::int64_t line = 0;
  std::int64_t column = 1;
  std::int64_t offset = 0;  ///< In bytes from the start of the stream.
  std::int64_t size = 0;    ///< In bytes.
};

class Lexer {
 public:
  explicit Lexer(Source source);

  /// The next word. The end of the input is a word too, placed just after the last real one.
  const Word& next();

  /// Whether no more words follow on this line.
  bool at_line_end();
  void skip_line();
  /// Whether the input has had no bytes at all.
  [[nodiscard]] bool is_empty() const { return end_ == 0; }

  /// The start of a recent word, printable.
  [[nodiscard]] std::string spelling(const Word& word) const;
  /// Where a word is. The excerpt is empty if the word has long been passed.
  Place place_of(const Word& word);

 private:
  static constexpr int end_of_input = -1;
  /// No word is read past this, so that an endless number is refused at once.
  static constexpr std::int64_t longest_word = 4096;
  /// How much passed text is kept for excerpts.
  static constexpr std::int64_t history = 2 * longest_word;
  using Buffer = std::array<char, history + (1 << 16)>;

  int peek(std::int64_t ahead = 0);
  bool refill();
  [[nodiscard]] std::string_view held_from(std::int64_t offset) const;
  int space_size();
  bool at_comment();
  bool at_word_end();
  bool take_line_end();
  void scan_word();
  bool scan_number();
  bool scan_side();

  Utf8Source source_;
  std::unique_ptr<Buffer> buffer_;
  // Offsets in the stream. The buffer holds the bytes from begin_ to end_.
  std::int64_t begin_ = 0;
  std::int64_t next_ = 0;
  std::int64_t end_ = 0;
  std::int64_t line_ = 1;
  std::int64_t column_origin_ = 0;  // The line's start, moved on by the extra bytes of wide spaces.
  std::int64_t after_carriage_return_ = -1;
  Word word_;
};

}  // namespace snake
