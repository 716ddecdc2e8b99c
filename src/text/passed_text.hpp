// The reader's one rule: text is passed over only if it cannot be part of a game. A game loses
// either its end to a label, which shows in the label, or its start, which shows in the rest.
#pragma once

#include <deque>
#include <optional>
#include <span>

#include "text/label.hpp"
#include "text/refusal.hpp"

namespace snake {

/// The labels and pasted answers since the last game.
class PassedText {
 public:
  /// Throws Refusal if the number may be the L of a game in the labels.
  void add_answer(std::int64_t answer);

  /// Throws Refusal if the label holds the end of a game.
  void add_label(const Place& place, std::string_view label);

  /// The label likeliest to hold the start of a game, if any holds a value.
  [[nodiscard]] const std::optional<Place>& suspect() const { return suspect_; }

  /// Whether there are values enough for N and K.
  [[nodiscard]] bool may_hold_counts() const { return values_ >= 2; }

  /// Whether a number here would be the right K for `apples` apples and those that may be here.
  [[nodiscard]] bool may_count(std::int64_t apples) const;

 private:
  void remember(std::int64_t number);
  [[nodiscard]] bool ends_game(std::span<const Token> tokens, std::size_t index) const;
  [[nodiscard]] bool follows_empty_apples() const;
  [[nodiscard]] bool may_follow_apples() const { return values_ >= 3; }  // N, a row and a column.

  std::deque<std::int64_t> numbers_;  // The latest, whatever they stand for.
  std::int64_t values_ = 0;
  bool has_ordinal_ = false;
  std::optional<Place> suspect_;
  std::int64_t last_assignment_line_ = -1;
};

/// Refuses a label for what it may hold.
Refusal label_refusal(const Place& label);

}  // namespace snake
