// A game is read on trust that no label took its start and no separator cut a number in two.
// This watches its words, and refuses the line at fault where that trust proves unfounded.
#pragma once

#include "text/lexer.hpp"
#include "text/passed_text.hpp"

namespace snake::reading {

class Doubts {
 public:
  Doubts(Lexer& lexer, const PassedText& passed) : lexer_(lexer), passed_(passed) {}

  /// Takes note of the word read for `field`. Throws Refusal if it is the rest of a number.
  void see(Field field, const Word& word, bool ends_line) {
    last_line_ = word.line;
    if (word.kind == Word::Kind::end) return;
    if (field.kind == size) first_line_ = word.line;
    if (field.kind == row) row_starts_line_ = word.starts_line;
    see_layout(field, word, word.starts_line && ends_line);

    const bool whole_apple = field.kind == column && row_starts_line_ && ends_line;
    if (word.gap == Gap::joins || (word.gap == Gap::may_join && !whole_apple && !split_number_)) {
      split_number_.emplace(lexer_.place_of(word), say("input.split_number", lexer_.spelling(word)),
                            say("hint.split_number"));
      if (word.gap == Gap::joins) throw Refusal(*split_number_);
    }
    // With one number more or fewer before it, a side's place would hold a number.
    if (word.kind != Word::Kind::number && field.kind == side) {
      reached_side_ = true;
      split_number_.reset();
    }
  }

  /// The last word is wrong for `cause`. Throws Refusal if an earlier line may be to blame.
  void refuse_earlier_line(const Text& cause) const {
    if (split_number_) throw Refusal(*split_number_);
    const std::optional<Place>& label = passed_.suspect();
    if (!label || judges_layout_ || reached_side_) return;
    throw Refusal(*label, say("input.data_in_label_before", last_line_, cause),
                  say("hint.bare_values"));
  }

  /// The game is whole. Throws Refusal if its N and K may be an apple of one that began in a label.
  void refuse_remainder(std::int64_t apples) const {
    const std::optional<Place>& label = passed_.suspect();
    if (!label || judges_layout_ || apples == 0) return;
    // One lost number cannot go unseen, as it parts every pair after it. Two can, even with a wrong
    // K; but a whole game on one line is a common form, and is doubted only for a K that fits.
    const bool starts_like_an_apple = first_line_ != last_line_ && passed_.may_hold_counts();
    if (starts_like_an_apple || passed_.may_count(apples + 1)) throw label_refusal(*label);
  }

 private:
  void see_layout(Field field, const Word& word, bool alone) {
    const bool lone_number = alone && word.kind == Word::Kind::number;
    if (field.kind == size && (!lone_number || word.value == 0)) judges_layout_ = false;
    if (field.kind == apple_count && !lone_number) judges_layout_ = false;
    if (field.kind == row && field.item == 1 && lone_number) judges_layout_ = false;
  }

  using enum Field::Kind;

  Lexer& lexer_;
  const PassedText& passed_;
  std::int64_t first_line_ = 0;
  std::int64_t last_line_ = 0;
  bool row_starts_line_ = false;
  bool judges_layout_ = true;  // It starts as the judge's games do, and as no remainder does.
  bool reached_side_ = false;
  std::optional<Refusal> split_number_;
};

}  // namespace snake::reading
