#pragma once

#include "check/subject.hpp"
#include "wording/text.hpp"

namespace snake {

/// Which limit, and how much was used.
Text sentence_for(const LimitHit& limit);

/// The line and the cause, or else all that is known.
Text sentence_for(const Crash& crash, const Subject& subject);

}  // namespace snake
