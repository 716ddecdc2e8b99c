// The reader passes over a line only if it cannot be part of a game. A line can hold either end:
//
// - The end of a game, as in `turns = [(3, 'D')]`. That shows in the line, and is refused here.
// - The start of one, as in `N = 10`. That shows only in the lines below, so the label is kept as a
//   suspect, for doubts.hpp to refuse later.
#pragma once

#include <deque>
#include <optional>

#include "text/label.hpp"
#include "text/refusal.hpp"

namespace snake::reading {

/// Refuses a label for what it may hold.
inline Refusal label_refusal(const Place& label) {
  return {label, say("input.data_in_label"), say("hint.bare_values")};
}

/// The labels and pasted answers since the last game.
class PassedText {
 public:
  /// Throws Refusal if the number may be the L of a game in the labels.
  void add_answer(std::int64_t answer) {
    const bool may_be_turn_count = answer == 0 && (may_end_with_no_apples() || may_hold_an_apple());
    if (may_be_turn_count && suspect_) throw label_refusal(*suspect_);
    remember(answer);
  }

  /// Throws Refusal if the label holds the end of a game.
  void add_label(const Place& place, std::string_view label) {
    const std::vector<Token> tokens = tokens_with_one_heading(label);
    int listed = 0;  // The bare values in a row that end here.
    for (std::size_t index = 0; index < tokens.size(); ++index) {
      const Token& token = tokens[index];
      if (!token.listed) listed = 0;
      listed = token.kind == Token::value ? listed + 1 : 0;
      if (ends_game(tokens, index) || listed == values_of_a_list) throw label_refusal(place);

      // Any other number may belong to a game that goes on in later tokens or lines.
      if (token.is_number()) remember(token.number);
      if (token.kind == Token::value) ++value_count_;
    }
    if (std::ranges::count(tokens, Token::value, &Token::kind) > 0) choose_suspect(place, label);
  }

  /// The label likeliest to hold the start of a game, if any holds a value.
  [[nodiscard]] const std::optional<Place>& suspect() const { return suspect_; }

  /// Whether there are values enough for N and K.
  [[nodiscard]] bool may_hold_counts() const { return value_count_ >= values_of_the_counts; }

  /// Whether a number here may be the K of a game with `apples` apples below, and any others here.
  [[nodiscard]] bool may_count(std::int64_t apples) const {
    if (std::ssize(numbers_) < values_of_the_counts) return false;
    const Range counts = {apples, apples + (std::ssize(numbers_) - values_of_the_counts) / 2};
    return std::ranges::any_of(numbers_, [&](std::int64_t one) { return counts.holds(one); });
  }

 private:
  /// A title may have three numbers in a row, but this many are data, even if they make no game.
  static constexpr int values_of_a_list = 4;
  /// N and K.
  static constexpr std::int64_t values_of_the_counts = 2;
  /// N, a row and a column. K may be left out, as in `solution(6, [[3, 4]], [])`.
  static constexpr std::int64_t values_with_an_apple = 3;
  /// More than a game within the judge's limits has before its turns.
  static constexpr std::size_t most_numbers_remembered = 256;

  /// A game has one heading, such as `예제 2`. The number in a second one is taken for a value.
  std::vector<Token> tokens_with_one_heading(std::string_view label) {
    std::vector<Token> tokens = pieces_of(label);
    for (Token& token : tokens) {
      if (token.kind != Token::ordinal) continue;
      if (std::exchange(has_heading_number_, true)) token.kind = Token::value;
    }
    return tokens;
  }

  /// A game ends in the side of its last turn, or in the 0 that says it has none.
  [[nodiscard]] bool ends_game(std::span<const Token> tokens, std::size_t index) const {
    const bool follows_value = index > 0 && tokens[index - 1].kind == Token::value;
    // As the D of `3 D` and of `C = D`. That of `오른쪽('D')으로` is inside a sentence.
    const bool stands_like_data = follows_value || index + 1 == tokens.size();
    if (tokens[index].kind == Token::side) {
      // After enough values for a game, or on a line of nothing but data, such as `(5, L)`.
      const bool has_words = std::ranges::count(tokens, Token::word, &Token::kind) > 0;
      return (may_hold_counts() && stands_like_data) || (follows_value && !has_words);
    }
    // As the last 0 of `N=5 K=0 L=0`, and of `- 5 1 1 2 0`.
    const bool is_zero = tokens[index].kind == Token::value && tokens[index].number == 0;
    return is_zero && (may_end_with_no_apples() || (may_hold_an_apple() && stands_like_data));
  }

  /// Whether the last two numbers may be N and a K of 0.
  [[nodiscard]] bool may_end_with_no_apples() const {
    return std::ssize(numbers_) >= values_of_the_counts && numbers_.back() == 0;
  }

  [[nodiscard]] bool may_hold_an_apple() const { return value_count_ >= values_with_an_apple; }

  void remember(std::int64_t number) {
    if (numbers_.size() == most_numbers_remembered) numbers_.pop_front();
    numbers_.push_back(number);
  }

  /// The nearest label with a value is the likeliest. But `K = 2` only goes on with what `N = 10`
  /// began on the line before, so a run of assignments is blamed at its first line.
  void choose_suspect(const Place& place, std::string_view label) {
    const bool assigns = label.find_first_of("=:") != std::string_view::npos;
    if (!assigns || place.line != last_assignment_line_ + 1) suspect_ = place;
    if (assigns) last_assignment_line_ = place.line;
  }

  std::deque<std::int64_t> numbers_;  // The latest. Headings and answers are among them.
  std::int64_t value_count_ = 0;
  bool has_heading_number_ = false;
  std::optional<Place> suspect_;
  std::int64_t last_assignment_line_ = -1;
};

}  // namespace snake::reading
