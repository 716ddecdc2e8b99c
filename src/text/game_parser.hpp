#pragma once

#include "game/large_vector.hpp"
#include "text/doubts.hpp"

namespace snake::reading {

template <class Item>
bool has_room(const std::vector<Item>& items, std::int64_t declared) {
  return items.size() < items.capacity() && std::ssize(items) < declared;
}

/// Makes room for one more of `declared` items. It grows with those that arrive, as a count can
/// lie.
template <class Item>
void make_room(std::vector<Item>& items, std::int64_t declared) {
  if (has_room(items, declared)) return;
  // Dividing down from the count makes the last step land on it exactly.
  std::int64_t room = declared;
  while (room / 8 > std::max<std::int64_t>(std::ssize(items), 128)) room /= 8;
  reserve_large(items, room);
}

/// Reads one game, and guesses the slip in a faulty one.
class GameParser {
 public:
  /// The game starts with the words in `opening` (at most three), and goes on in the lexer.
  GameParser(Lexer& lexer, std::span<const Word> opening, const PassedText& passed,
             std::optional<std::int64_t> previous_turn_count)
      : lexer_(lexer),
        opening_(opening),
        doubts_(lexer, passed),
        first_word_(opening.front()),
        previous_turn_count_(previous_turn_count) {}

  /// Throws Refusal for a faulty game, or one that may have begun in the text passed over.
  Game parse() {
    const std::int64_t board = read_number({size}, solver_limits.size);
    std::vector<Cell> apples = read_apples(board);
    std::vector<Turn> turns = read_turns();
    doubts_.refuse_remainder(apple_count_);
    return {board, std::move(apples), std::move(turns)};
  }

 private:
  using enum Field::Kind;

  std::vector<Cell> read_apples(std::int64_t board) {
    apple_count_ = read_number({apple_count}, solver_limits.apples);
    std::vector<Cell> apples;
    while (std::ssize(apples) < apple_count_) {
      make_room(apples, apple_count_);
      apples.push_back(read_apple(std::ssize(apples) + 1, board));
      lexer_.offer_plain_lines<std::int64_t>([&](std::int64_t down, std::int64_t across) {
        const bool fits = has_room(apples, apple_count_) && on_board({down, across}, board);
        if (fits) apples.emplace_back() = {down, across};
        return fits;
      });
    }
    return apples;
  }

  std::vector<Turn> read_turns() {
    turn_count_ = read_number({turn_count}, solver_limits.turns);
    turn_count_has_company_ = turn_count_ > 0 && word_->starts_line && !stands_alone();
    std::vector<Turn> turns;
    while (std::ssize(turns) < turn_count_) {
      make_room(turns, turn_count_);
      turns.push_back(read_turn(std::ssize(turns) + 1, turns.empty() ? 0 : turns.back().second));
      lexer_.offer_plain_lines<Side>([&](std::int64_t time, Side way) {
        const bool fits = has_room(turns, turn_count_) && time > turns.back().second;
        if (fits) turns.emplace_back() = {time, way};
        return fits;
      });
    }
    return turns;
  }

  Cell read_apple(std::int64_t item, std::int64_t board) {
    const std::int64_t down = read_number({row, item}, {1, board});
    if (item == 1) lone_row_ = stands_alone();
    return {down, read_number({column, item}, {1, board})};
  }

  Turn read_turn(std::int64_t item, std::int64_t previous) {
    const std::int64_t time = read_number({second, item}, solver_limits.second);
    if (time <= previous) refuse_order(item, previous);
    if (word_->kind == Word::Kind::turn) {
      doubts_.see({side, item}, *word_, ends_line());
    } else if (take({side, item}).kind != Word::Kind::side) {
      refuse({side, item});
    }
    return {time, word_->side};
  }

  const Word& take(Field field) {
    word_ = opening_.empty() ? &lexer_.next() : &opening_.front();
    if (!opening_.empty()) opening_ = opening_.subspan(1);
    doubts_.see(field, *word_, ends_line());
    return *word_;
  }

  std::int64_t read_number(Field field, Range range) {
    const Word& word = take(field);
    const bool joined_to_side = word.kind == Word::Kind::turn && field.kind == second;
    if (word.kind != Word::Kind::number && !joined_to_side) refuse(field);
    if (range.holds(word.value)) return word.value;
    const Text cause = field.outside(range, lexer_.spelling(word));
    fail(word, cause, slip_in_value(field));
  }

  bool ends_line() {
    return opening_.empty() ? lexer_.at_line_end() : opening_.front().starts_line;
  }
  bool stands_alone() { return word_->starts_line && ends_line(); }

  [[noreturn]] void refuse(Field field) {
    if (word_->kind == Word::Kind::end) {
      fail(*word_, say("input.ends", field.name()), slip_at_end(field));
    }
    fail(*word_, field.unexpected(lexer_.spelling(*word_)), slip_in_word(field));
  }

  [[noreturn]] void refuse_order(std::int64_t item, std::int64_t previous) {
    const bool like_a_size = word_->kind == Word::Kind::number && stands_alone();
    const Word time = *word_;
    if (!ends_line()) take({side, item});  // The 500 of `1,500 L` is the better clue.
    fail(time, say("input.order", item, time.value, previous),
         like_a_size ? say("hint.turn_missing", turn_count_) : say("hint.times_absolute"));
  }

  [[noreturn]] void fail(const Word& word, const Text& cause, Text slip) {
    doubts_.refuse_earlier_line(cause);
    // Three lone numbers after a game: an answer, then the next game's N and K.
    if (previous_turn_count_ && lone_row_) {
      slip = say("hint.pasted_answer", first_word_.value, first_word_.line);
    }
    throw Refusal(lexer_.place_of(word), cause, slip);
  }

  [[nodiscard]] Text slip_at_end(Field field) const {
    if (field.kind == row) return say("hint.apples_cut", apple_count_, field.item - 1);
    if (field.kind == second) return say("hint.turns_cut", turn_count_, field.item - 1);
    return field.kind == side ? say("hint.turn_layout") : say("hint.layout");
  }

  [[nodiscard]] Text slip_in_word(Field field) const {
    if (word_->kind == Word::Kind::other) {
      if (field.kind == side) return say("hint.sides");
      if (field.kind == second && word_->starts_line) return say("hint.turn_missing", turn_count_);
      return say("hint.whole_numbers");
    }
    switch (field.kind) {
      case size:
      case apple_count:
        if (!previous_turn_count_) return say("hint.layout");
        return say("hint.extra_turn", *previous_turn_count_);
      case second:
        return field.item == 1 ? say("hint.turn_count_missing") : say("hint.turn_layout");
      case side:
        if (field.item > 1 || !turn_count_has_company_) return say("hint.turn_layout");
        return say("hint.extra_apple", apple_count_);
      default:
        return apple_count_ > 0 ? say("hint.apple_missing", apple_count_) : say("hint.layout");
    }
  }

  Text slip_in_value(Field field) {
    if (word_->value == Word::overlong) return say("hint.overlong");
    if (field.kind == second && word_->value < 1) return say("hint.seconds_from_one");
    if (field.kind != row && field.kind != column) {
      return word_->value < 1 ? say("hint.layout") : say("hint.past_limit");
    }
    // An apple has a line to itself, so a lone row or a column that starts a line is a count.
    const bool misaligned = field.kind == row ? stands_alone() : word_->starts_line;
    if (misaligned && field.item == 1) lone_row_ = true;
    if (misaligned) return say("hint.apple_missing", apple_count_);
    return word_->value < 1 ? say("hint.cells_from_one") : say("hint.off_board");
  }

  Lexer& lexer_;
  std::span<const Word> opening_;
  Doubts doubts_;
  const Word* word_ = nullptr;  // The word last taken.
  std::int64_t apple_count_ = 0;
  std::int64_t turn_count_ = 0;

  // Clues to the likely slip.
  Word first_word_;
  std::optional<std::int64_t> previous_turn_count_;
  bool lone_row_ = false;                // The first apple's row is alone on its line.
  bool turn_count_has_company_ = false;  // L's line has a second word, as an apple's has.
};

}  // namespace snake::reading
