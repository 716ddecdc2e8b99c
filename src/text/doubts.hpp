// A game is read on trust that no label took its start and no separator cut a number in two.
// This watches its words, and refuses the line at fault where that trust proves unfounded.
#pragma once

#include <optional>

#include "text/field.hpp"
#include "text/lexer.hpp"
#include "text/passed_text.hpp"

namespace snake {

class Doubts {
 public:
  Doubts(Lexer& lexer, const PassedText& passed) : lexer_(lexer), passed_(passed) {}

  /// Takes note of the word read for `field`. Throws Refusal if it is the rest of a number.
  void see(Field field, const Word& word, bool ends_line);

  /// The last word is wrong for `cause`. Throws Refusal if an earlier line may be to blame.
  void refuse_earlier_line(const Text& cause) const;

  /// The game is whole. Throws Refusal if its N and K may be an apple of one that began in a label.
  void refuse_remainder(std::int64_t apples) const;

 private:
  void see_layout(Field field, const Word& word, bool alone);
  void see_split_number(const Word& word);

  Lexer& lexer_;
  const PassedText& passed_;
  std::int64_t first_line_ = 0;
  std::int64_t last_line_ = 0;
  bool row_starts_line_ = false;
  bool judges_layout_ = true;  // It starts as the judge's games do, and as no remainder does.
  bool reached_side_ = false;
  std::optional<Refusal> split_number_;
};

}  // namespace snake
