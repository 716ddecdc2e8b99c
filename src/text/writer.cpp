#include "text/writer.hpp"

namespace snake {

std::string write_game(const Game& game) {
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
