// What text, JSON and the page all draw: the stepper's steps, or a program's own.
#pragma once

#include <unordered_map>

#include "check/examine.hpp"

namespace snake {

/// The most that can be shown: of seconds, of rows, of apples and of turns.
inline constexpr std::int64_t most_shown = 100'000;

/// A played game with all that its board shows.
class Replay : public Playthrough {
 public:
  /// Throws Failure if the game is past `most_shown`.
  explicit Replay(const Game& game, const Mistakes& mistakes = {});
  /// A program's own snake. Its apples were not seen, so it has none.
  Replay(const Game& game, const Watched& watched);

  [[nodiscard]] bool has_apple(Cell cell, std::int64_t second) const;
  /// The body, from the tail to the head.
  [[nodiscard]] std::span<const Cell> cells_at(std::int64_t second) const;

  std::int64_t size = 0;
  /// The second at which each leaves the board; later than any if it never does.
  std::unordered_map<Cell, std::int64_t, CellHash> apples_gone_at;
  std::int64_t answer = 0;  ///< What is printed, which a mistake can set apart from the end.
  std::vector<std::vector<Cell>> seen_bodies;  ///< For each step, if it is a program's own snake.

 private:
  std::vector<Cell> heads_;
};

/// A game played right and perhaps, beside it, played wrongly.
struct Comparison {
  Comparison(Game played, const Mistakes& made) : game(std::move(played)), mistakes(made) {
    if (!made.empty()) mistaken.emplace(game, made);
  }

  /// The first second at which the two snakes differ, if they ever do.
  [[nodiscard]] std::optional<std::int64_t> first_difference() const;
  [[nodiscard]] std::int64_t last_second() const {
    return std::max(right.last().second, mistaken ? mistaken->last().second : 0);
  }

  Game game;
  Mistakes mistakes;
  Replay right = Replay(game);
  std::optional<Replay> mistaken;
};

/// What happens in a step. `cell` is what to call the head's cell.
Text sentence_for(const Replay& replay, const Step& step, const Text& cell);

/// What happens in a second, which may be after the end.
Text sentence_at(const Replay& replay, std::int64_t second);

/// Where the mistaken game leaves the right one, or that it does not.
Text difference_in(const Comparison& comparison);

}  // namespace snake
