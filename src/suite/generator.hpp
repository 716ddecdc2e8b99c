#pragma once

#include <cassert>
#include <optional>
#include <random>
#include <snake/snake.hpp>

namespace snake {

/// The same numbers on every platform: the standard fixes the engine's output, but not that of its
/// distributions or of std::shuffle. Draw once an expression, as argument order is not fixed
/// either.
class Random {
 public:
  explicit Random(std::uint64_t seed) : engine_(seed) {}

  /// Both ends included.
  std::int64_t between(std::int64_t least, std::int64_t most) {
    assert(least <= most);
    const auto choices = static_cast<std::uint64_t>(most - least + 1);
    return least + static_cast<std::int64_t>(engine_() % choices);
  }

  bool one_in(std::int64_t choices) { return between(1, choices) == 1; }

  template <class Item>
  void shuffle(std::vector<Item>& items) {
    for (auto i = std::ssize(items) - 1; i > 0; --i) std::swap(items[i], items[between(0, i)]);
  }

 private:
  std::mt19937_64 engine_;
};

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
