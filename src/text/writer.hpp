#pragma once

#include <snake/snake.hpp>
#include <string>

namespace snake {

constexpr char letter_of(Side side) { return side == Side::left ? 'L' : 'D'; }

/// The game in the judge's exact layout.
std::string write_game(const Game& game);

}  // namespace snake
