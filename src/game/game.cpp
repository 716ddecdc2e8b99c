#include "game/game.hpp"

namespace snake {

Game::Game(std::int64_t size, std::vector<Cell> apples, std::vector<Turn> turns)
    : size_(size), apples_(std::move(apples)), turns_(std::move(turns)) {
  using std::to_string;
  const auto refuse = [](const std::string& reason) {
    throw std::invalid_argument("snake::Game: " + reason);
  };
  if (!solver_limits.size.holds(size_)) refuse("the size must be from 1 to 10^18");
  if (!solver_limits.apples.holds(std::ssize(apples_))) refuse("there must be at most 10^7 apples");
  if (!solver_limits.turns.holds(std::ssize(turns_))) refuse("there must be at most 10^7 turns");

  const auto stray = std::ranges::find_if(apples_, [&](Cell at) { return !on_board(at, size); });
  if (stray != apples_.end()) {
    refuse("apples must be on the board of size " + to_string(size) + ", but apples[" +
           to_string(stray - apples_.begin()) + "] is at row " + to_string(stray->row) +
           ", column " + to_string(stray->column));
  }
  const auto name = [&](std::size_t index) {
    return "turns[" + to_string(index) + "] is at second " + to_string(turns_[index].second);
  };
  for (std::size_t index = 0; index < turns_.size(); ++index) {
    if (!solver_limits.second.holds(turns_[index].second)) {
      refuse("seconds must be from 1 to 10^18, but " + name(index));
    }
    if (index > 0 && turns_[index].second <= turns_[index - 1].second) {
      refuse("seconds must increase, but " + name(index - 1) + " and " + name(index));
    }
  }
}

}  // namespace snake
