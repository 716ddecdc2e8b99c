// Finds where a program turns its snake.
#pragma once

#include "check/watch/anatomy.hpp"

namespace snake::watching {

/// The last change in a span to a variable that steers the head.
std::optional<Moment> change_of_heading(const Anatomy& anatomy, const Observation& run, Span span);

/// The line that decides in every second whether to turn, or 0 if no turn shows it.
int turning_gate(const Anatomy& anatomy);

}  // namespace snake::watching
