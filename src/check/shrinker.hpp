#pragma once

#include "check/lab.hpp"

namespace snake {

/// The count of runs gives the same game on any machine; only a slow program meets `seconds` first.
struct ShrinkBudget {
  std::int64_t runs = 180;
  double seconds = 20;
};

/// Shrinks a failing game to a small one, within the judge's limits, that `fails_alike` holds for.
/// Every trial made is added to `evidence`.
Trial shrink(const Lab& lab, Trial failure, const Lab::Stop& fails_alike, ShrinkBudget budget,
             Trials& evidence);

}  // namespace snake
