#pragma once

#include "check/watch/parting.hpp"

namespace snake::watching {

/// What was seen, in a sentence or two.
Text account_of(const Parting& parting, const Anatomy& anatomy);

/// Whether a program with these mistakes would have been seen to do the same.
bool bears_out(const Watched& watched, const Game& game, const Mistakes& mistakes);

}  // namespace snake::watching
