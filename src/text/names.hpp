#pragma once

#include <array>

#include "game/geometry.hpp"
#include "wording/text.hpp"

namespace snake {

inline Text name_of(Heading heading) {
  constexpr std::array<Key, 4> names = {"heading.right", "heading.down", "heading.left",
                                        "heading.up"};
  return say(names[static_cast<std::size_t>(heading)]);
}

inline Text name_of(Side side) { return side == Side::left ? say("side.left") : say("side.right"); }

inline Text name_of(Cell cell) { return say("cell", cell.row, cell.column); }

}  // namespace snake
