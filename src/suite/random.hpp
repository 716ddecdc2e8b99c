#pragma once

#include <cassert>
#include <cstdint>
#include <random>
#include <utility>
#include <vector>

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

}  // namespace snake
