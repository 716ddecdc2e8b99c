// The stepper's steps, kept so that text, JSON and the page can all draw them.
#pragma once

#include "check/mistakes.hpp"

namespace snake {

/// The most that can be shown: of seconds, of rows, of apples and of turns.
inline constexpr std::int64_t most_shown = 100'000;

class Replay {
 public:
  struct Apple {
    Cell cell;
    std::int64_t gone_at;  ///< The second at which it leaves the board; later than any if never.
  };

  /// Throws Failure if the game is past `most_shown`.
  explicit Replay(const Game& game, const Mistakes& mistakes = {});

  [[nodiscard]] std::int64_t size() const { return size_; }
  [[nodiscard]] const std::vector<Apple>& apples() const { return apples_; }
  /// One for each second, from 0.
  [[nodiscard]] const std::vector<Step>& steps() const { return steps_; }
  [[nodiscard]] std::int64_t last_second() const { return steps_.back().second; }
  /// The last step stands for all later seconds.
  [[nodiscard]] const Step& at(std::int64_t second) const {
    return steps_[std::min(second, last_second())];
  }
  /// What the program prints, which a mistake can set apart from the last second.
  [[nodiscard]] std::int64_t answer() const { return answer_; }

  /// The steps whose heads make up the body after a second, from the tail to the head.
  [[nodiscard]] std::span<const Step> body(std::int64_t second) const;

 private:
  std::int64_t size_ = 0;
  std::vector<Apple> apples_;
  std::vector<Step> steps_;
  std::int64_t answer_ = 0;
};

/// A game to show: played right and, if there are mistakes, played with them too.
struct Showing {
  Showing(Game played, const Mistakes& made);

  /// The first second at which the two snakes differ, if they ever do.
  [[nodiscard]] std::optional<std::int64_t> first_difference() const;
  [[nodiscard]] std::int64_t last_second() const;

  Game game;
  Mistakes mistakes;
  Replay right;
  std::optional<Replay> mistaken;
};

}  // namespace snake
