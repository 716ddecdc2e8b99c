#pragma once

#include "check/lab.hpp"

namespace snake {

/// Shrinks a failing game to a small one, within the judge's limits, that `fails_alike` holds for.
/// Every trial made is added to `evidence`.
///
/// The search is bounded by a count of runs, so that it gives the same game on any machine; only a
/// slow program meets the bound of `seconds` first.
Trial shrink(const Lab& lab, Trial failure, const Lab::Stop& fails_alike, double seconds,
             Trials& evidence);

}  // namespace snake
