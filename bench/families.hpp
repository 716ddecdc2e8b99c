// Large games whose answers are known by construction, for the benchmark and the tests.
#pragma once

#include <snake/snake.hpp>
#include <string_view>
#include <vector>

namespace snake::bench {

struct KnownGame {
  Game game;
  std::int64_t answer;
};

std::vector<std::string_view> family_names();

/// A game with K+L near `items`, which must be 100 or more. It ends on the tip of the tail, so the
/// answer depends on every apple. Up to 2,000 items it is short enough for the stepper.
KnownGame large_game(std::string_view family, std::int64_t items);

}  // namespace snake::bench
