#pragma once

#include "check/lab.hpp"

namespace snake {

struct Shrunk {
  Trial smallest;
  bool cut_short;  ///< The budget ran out with edits still to try.
};

/// Shrinks a failing game to a small one, within the judge's limits, that `fails_alike` holds for.
/// Every trial made is added to `trials`.
Shrunk shrink_game(const Lab& lab, Trial failure, const Lab::Stop& fails_alike, Trials& trials);

}  // namespace snake
