#pragma once

#include <optional>
#include <snake/snake.hpp>

#include "suite/random.hpp"

namespace snake {

/// N, K and L, within the judge's limits and with K below N². What is left out is chosen at random.
struct Shape {
  std::optional<std::int64_t> size = {};
  std::optional<std::int64_t> apples = {};
  std::optional<std::int64_t> turns = {};
};

/// A game within the judge's limits in which things happen. A uniformly random snake hits a wall
/// at once; this one steers, eats, and usually hits its own tail or misses it by a cell.
Game lively_game(Random& random, const Shape& shape = {});

}  // namespace snake
