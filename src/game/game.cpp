#include <snake/snake.hpp>
#include <utility>

#include "game/geometry.hpp"
#include "game/limits.hpp"

namespace snake {
namespace {

void require(bool condition, const char* rule) {
  if (!condition) throw std::invalid_argument(std::string("snake::Game: ") + rule);
}

}  // namespace

Game::Game(std::int64_t size, std::vector<Cell> apples, std::vector<Turn> turns)
    : size_(size), apples_(std::move(apples)), turns_(std::move(turns)) {
  require(solver_limits.size.holds(size_), "the size must be from 1 to 10^18");
  require(solver_limits.apples.holds(std::ssize(apples_)), "there must be at most 10^7 apples");
  require(solver_limits.turns.holds(std::ssize(turns_)), "there must be at most 10^7 turns");
  for (const Cell& apple : apples_) require(on_board(apple, size_), "apples must be on the board");
  std::int64_t previous = 0;
  for (const Turn& turn : turns_) {
    require(solver_limits.second.holds(turn.second), "seconds must be from 1 to 10^18");
    require(turn.second > previous, "seconds must increase");
    previous = turn.second;
  }
}

}  // namespace snake
