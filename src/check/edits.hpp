// The ways to make a game smaller, for the shrinker.
#pragma once

#include <span>
#include <vector>

#include "game/draft.hpp"

namespace snake {

/// Proposes games smaller by about `step` items, cells or seconds. They need not be valid.
using Edit = std::vector<Draft> (*)(const Draft& game, std::int64_t step);

/// The most promising first.
std::span<const Edit> edits();

/// The game without what plays no part in it: late turns, uneaten apples, untravelled board.
std::vector<Draft> trimmed(const Draft& game);

}  // namespace snake
