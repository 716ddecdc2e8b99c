#pragma once

#include <optional>

#include "check/trial.hpp"
#include "wording/text.hpp"

namespace snake {

/// The simplest trait that every failing game has, and that few passing games have, as a sentence.
/// Extra output is looked past.
std::optional<Text> separating_trait(const Trials& evidence);

}  // namespace snake
