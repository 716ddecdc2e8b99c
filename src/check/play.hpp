#pragma once

#include <algorithm>
#include <vector>

#include "game/stepper.hpp"

namespace snake {

/// What happens when a game is played.
struct Play {
  explicit Play(const Draft& game) {
    Stepper stepper(game);
    for (; !stepper.step().fatal(); stepper.advance()) {
      const Step& step = stepper.step();
      if (step.event == Event::eat) meals.push_back(step);
      if (step.turn) turns.push_back(step);
      reach = std::max({reach, step.head.row, step.head.column});
    }
  }

  std::vector<Step> meals;
  std::vector<Step> turns;
  std::int64_t reach = 2;
};

inline std::vector<Cell> cells_of(const std::vector<Step>& steps) {
  std::vector<Cell> cells(steps.size());
  std::ranges::transform(steps, cells.begin(), &Step::head);
  return cells;
}

}  // namespace snake
