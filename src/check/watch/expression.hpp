#pragma once

#include "check/tokens.hpp"
#include "check/watch/recording.hpp"

namespace snake::watching {

/// The variables, items and fields that a line reads, with what they held just before it ran. What
/// the line may itself have changed by then is left out.
std::string describe_values(const Tokens& line, const Recording& recording, Moment moment);

}  // namespace snake::watching
