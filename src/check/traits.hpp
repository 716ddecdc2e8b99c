#pragma once

#include <optional>

#include "check/trial.hpp"
#include "wording/text.hpp"

namespace snake {

/// The simplest trait that every failing game has, and that few passing games have, as a sentence.
/// Games are judged by the last number printed.
std::optional<Text> separating_trait(const Trials& evidence);

}  // namespace snake
