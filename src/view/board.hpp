#pragma once

#include "view/columns.hpp"
#include "view/replay.hpp"

namespace snake {

/// The most that a picture may take.
struct Room {
  int columns;
  int rows;
};

/// The board after a second, with its rows and columns numbered. If it does not fit, a window
/// round the head or `centre`; the frame is dotted where the board goes on.
Lines draw_board(const Style& style, const Replay& replay, std::int64_t second, Room room,
                 std::optional<Cell> centre = {});

}  // namespace snake
