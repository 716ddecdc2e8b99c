#pragma once

#include <snake/snake.hpp>

namespace snake {

/// A game open to change, and so not always valid: one being built, shrunk or misread.
struct Draft {
  std::int64_t size = 0;
  std::vector<Cell> apples = {};
  std::vector<Turn> turns = {};

  static Draft of(const Game& game) { return {game.size(), game.apples(), game.turns()}; }
  [[nodiscard]] Game game() const { return {size, apples, turns}; }
};

}  // namespace snake
