#pragma once

#include "view/replay.hpp"
#include "view/style.hpp"

namespace snake {

/// Animates the game on the terminal until the user quits.
void animate(const Style& style, const Comparison& comparison);

}  // namespace snake
