// A game in words.
#pragma once

#include "view/replay.hpp"

namespace snake {

/// What happens in a step. `cell` is what to call the head's cell.
Text sentence_for(const Step& step, const Text& cell);

/// The same for a program's own snake, of which only the place is known.
Text sentence_seen(const Text& cell);

/// What happens in a second, which may be after the end.
Text sentence_at(const Replay& replay, std::int64_t second);

/// Where the mistaken game leaves the right one, or that it does not.
Text difference_in(const Comparison& comparison);

}  // namespace snake
