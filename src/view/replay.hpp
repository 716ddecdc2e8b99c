// The stepper's steps, kept so that text, JSON and the page can all draw them.
#pragma once

#include "mistakes/catalogue.hpp"

namespace snake {

/// The most that can be shown: of seconds, of rows, of apples and of turns.
inline constexpr std::int64_t most_shown = 100'000;

/// A played game with all that its board shows.
struct Replay : Playthrough {
  struct Apple {
    Cell cell;
    std::int64_t gone_at;  ///< The second at which it leaves the board; later than any if never.
  };

  /// Throws Failure if the game is past `most_shown`.
  explicit Replay(const Game& game, const Mistakes& mistakes = {});

  std::int64_t size = 0;
  std::vector<Apple> apples;
  std::int64_t answer =
      0;  ///< What the program prints, which a mistake can set apart from the end.
};

/// A game to show: played right and, if there are mistakes, played with them too.
struct Comparison {
  Comparison(Game played, const Mistakes& made);

  /// The first second at which the two snakes differ, if they ever do.
  [[nodiscard]] std::optional<std::int64_t> first_difference() const;
  [[nodiscard]] std::int64_t last_second() const;

  Game game;
  Mistakes mistakes;
  Replay right;
  std::optional<Replay> mistaken;
};

}  // namespace snake
