// Edits that put a simpler game in the place of one, keeping some feature of it.
#pragma once

#include "check/edits.hpp"

namespace snake {

/// Keeps the last `step` turns where they are, and takes a short way to them. The apples eaten
/// before then move onto the end of that way.
Drafts reroute(const Draft& game, std::int64_t step);

/// As many meals, one after another, on a path that sweeps the board row by row.
Drafts straighten(const Draft& game, std::int64_t step);

/// The smallest snake that hits its tail, at the farthest of the meals and at the last.
Drafts knot_at_a_meal(const Draft& game, std::int64_t step);

/// Drops `step` of the meals that fill a tight loop, and ties a loop as much shorter at the last
/// one left. The others stay where they are, for faults that need apples on certain cells.
Drafts retie(const Draft& game, std::int64_t step);

/// Unrelated games with a `step`th of the apples and turns. A game that fails by a hair may stand
/// no change at all, while a much smaller one fails for the same reason.
Drafts start_afresh(const Draft& game, std::int64_t step);

}  // namespace snake
