#pragma once

#include <sstream>

#include "game/game.hpp"

namespace snake {

/// A game written as directions, separated by spaces:
///
///   `5`  go five cells         `5+`  the same, with an apple on the last
///   `L`, `D`  turn             `5*`  the same, with an apple on each
inline Draft route(std::int64_t size, std::string_view directions) {
  Draft game = {size};
  Cell head = start_cell;
  Heading heading = Heading::right;
  std::int64_t now = 0;
  std::istringstream words{std::string(directions)};
  for (std::string word; words >> word;) {
    if (word == "L" || word == "D") {
      game.turns.push_back({now, word == "L" ? Side::left : Side::right});
      heading = turned(heading, game.turns.back().side);
      continue;
    }
    for (std::int64_t left = std::stoll(word); left > 0; --left, ++now) {
      head = moved(head, heading);
      if (word.back() == '*' || (word.back() == '+' && left == 1)) game.apples.push_back(head);
    }
  }
  return game;
}

}  // namespace snake
