// A game and its parts, in words.
#pragma once

#include "game/game.hpp"
#include "wording/text.hpp"

namespace snake {

inline Text name_of(Heading heading) {
  constexpr std::array<Key, 4> names = {"heading.right", "heading.down", "heading.left",
                                        "heading.up"};
  return say(names[static_cast<std::size_t>(heading)]);
}

inline Text name_of(Side side) { return side == Side::left ? say("side.left") : say("side.right"); }

inline Text name_of(Cell cell) { return say("cell", cell.row, cell.column); }

constexpr char letter_of(Side side) { return side == Side::left ? 'L' : 'D'; }

/// The game in the judge's exact layout.
inline std::string write_game(const Game& game) {
  using std::to_string;
  std::string text = to_string(game.size()) + '\n' + to_string(game.apples().size()) + '\n';
  for (const Cell& apple : game.apples()) {
    text += to_string(apple.row) + ' ' + to_string(apple.column) + '\n';
  }
  text += to_string(game.turns().size()) + '\n';
  for (const Turn& turn : game.turns()) {
    text += to_string(turn.second) + ' ' + letter_of(turn.side) + '\n';
  }
  return text;
}

}  // namespace snake
