#include "text/doubts.hpp"

namespace snake {

using enum Field::Kind;

void Doubts::see(Field field, const Word& word, bool ends_line) {
  last_line_ = word.line;
  if (word.kind == Word::Kind::end) return;
  if (field.kind == size) first_line_ = word.line;
  if (field.kind == row) row_starts_line_ = word.starts_line;
  see_layout(field, word, word.starts_line && ends_line);

  const bool whole_apple = field.kind == column && row_starts_line_ && ends_line;
  if (word.gap == Gap::joins || (word.gap == Gap::may_join && !whole_apple && !split_number_)) {
    see_split_number(word);
  }
  // With one number more or fewer before it, a side's place would hold a number.
  if (word.kind != Word::Kind::number && field.kind == side) {
    reached_side_ = true;
    split_number_.reset();
  }
}

void Doubts::see_layout(Field field, const Word& word, bool alone) {
  const bool lone_number = alone && word.kind == Word::Kind::number;
  if (field.kind == size && (!lone_number || word.value == 0)) judges_layout_ = false;
  if (field.kind == apple_count && !lone_number) judges_layout_ = false;
  if (field.kind == row && field.item == 1 && lone_number) judges_layout_ = false;
}

void Doubts::see_split_number(const Word& word) {
  split_number_.emplace(lexer_.place_of(word), say("input.split_number", lexer_.spelling(word)),
                        say("hint.split_number"));
  if (word.gap == Gap::joins) throw Refusal(*split_number_);
}

void Doubts::refuse_earlier_line(const Text& cause) const {
  if (split_number_) throw Refusal(*split_number_);
  const std::optional<Place>& label = passed_.suspect();
  if (!label || judges_layout_ || reached_side_) return;
  throw Refusal(*label, say("input.data_in_label_before", last_line_, cause),
                say("hint.bare_values"));
}

void Doubts::refuse_remainder(std::int64_t apples) const {
  const std::optional<Place>& label = passed_.suspect();
  if (!label || judges_layout_ || apples == 0) return;
  // One lost number cannot go unseen, as it parts every pair after it. Two can, even with a wrong
  // K; but a whole game on one line is a common form, and is doubted only for a K that fits.
  const bool starts_like_an_apple = first_line_ != last_line_ && passed_.may_hold_counts();
  if (starts_like_an_apple || passed_.may_count(apples + 1)) throw label_refusal(*label);
}

}  // namespace snake
