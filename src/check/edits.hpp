// The ways to make a game smaller, for the shrinker.
#pragma once

#include <vector>

#include "game/draft.hpp"

namespace snake {

using Drafts = std::vector<Draft>;

/// One way to shrink, by about `step` items, cells or seconds. Its proposals need not be valid.
struct Edit {
  Drafts (*propose)(const Draft& game, std::int64_t step);
  std::int64_t step;
};

/// Every edit, in the order to try them: those that gain the most for a run come first.
std::vector<Edit> edits();

}  // namespace snake
