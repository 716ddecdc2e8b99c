#pragma once

#include <snake/snake.hpp>

namespace snake {

struct NamedGame {
  std::string name;
  Game game;
};

/// The 150 games that judge a solution, small ones first, all within the judge's limits. A name
/// starts with the game's number, and says what it tests.
const std::vector<NamedGame>& suite();

/// Those of the suite that reach each wall and limit, where arrays end.
std::vector<Game> edge_games();

/// The problem's own three samples.
std::vector<NamedGame> samples();

/// How much there is to read in a game. A line counts for more than a row of the board.
std::int64_t reading_size(const Game& game);

}  // namespace snake
