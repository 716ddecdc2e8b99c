#pragma once

#include "check/lab.hpp"
#include "mistakes/catalogue.hpp"

namespace snake {

/// The simplest mistake, or pair, that predicts every trial in `evidence`; or none.
///
/// It runs more games, first to tell the candidates apart and then to confirm the winner, and adds
/// them to `evidence`. Crashes alone name nothing: at least one wrong number must be predicted.
Mistakes diagnose(const Lab& lab, Trials& evidence);

/// Whether the trial went as these mistakes say. A crash off the board's edge does not refute them.
bool predicts(const Mistakes& mistakes, const Trial& trial);

}  // namespace snake
