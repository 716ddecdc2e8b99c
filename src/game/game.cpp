#include <algorithm>
#include <snake/snake.hpp>
#include <string>
#include <utility>

#include "game/geometry.hpp"
#include "game/limits.hpp"

namespace snake {
namespace {

using std::to_string;

[[noreturn]] void refuse(const std::string& reason) {
  throw std::invalid_argument("snake::Game: " + reason);
}

void require(bool condition, const char* rule) {
  if (!condition) refuse(rule);
}

void check_apples(const std::vector<Cell>& apples, std::int64_t size) {
  const auto stray = std::ranges::find_if(apples, [&](Cell at) { return !on_board(at, size); });
  if (stray == apples.end()) return;
  refuse("apples must be on the board of size " + to_string(size) + ", but apples[" +
         to_string(stray - apples.begin()) + "] is at row " + to_string(stray->row) + ", column " +
         to_string(stray->column));
}

void check_turns(const std::vector<Turn>& turns) {
  const auto name = [&](std::size_t index) {
    return "turns[" + to_string(index) + "] is at second " + to_string(turns[index].second);
  };
  for (std::size_t index = 0; index < turns.size(); ++index) {
    if (!solver_limits.second.holds(turns[index].second)) {
      refuse("seconds must be from 1 to 10^18, but " + name(index));
    }
    if (index > 0 && turns[index].second <= turns[index - 1].second) {
      refuse("seconds must increase, but " + name(index - 1) + " and " + name(index));
    }
  }
}

}  // namespace

Game::Game(std::int64_t size, std::vector<Cell> apples, std::vector<Turn> turns)
    : size_(size), apples_(std::move(apples)), turns_(std::move(turns)) {
  require(solver_limits.size.holds(size_), "the size must be from 1 to 10^18");
  require(solver_limits.apples.holds(std::ssize(apples_)), "there must be at most 10^7 apples");
  require(solver_limits.turns.holds(std::ssize(turns_)), "there must be at most 10^7 turns");
  check_apples(apples_, size_);
  check_turns(turns_);
}

}  // namespace snake
