#pragma once

#include <span>

#include "game/stepper.hpp"

namespace snake {

/// The record of a played game: a step for each second, from 0.
struct Playthrough {
  std::vector<Step> steps;

  /// The last step stands for all later seconds.
  [[nodiscard]] const Step& at(std::int64_t second) const {
    return steps[std::min(second, last().second)];
  }
  [[nodiscard]] const Step& last() const { return steps.back(); }

  /// The steps whose heads make up the body after a second, from the tail to the head.
  [[nodiscard]] std::span<const Step> body(std::int64_t second) const {
    const Step& step = at(second);
    return std::span(steps).first(step.second + (step.fatal() ? 0 : 1)).last(step.length);
  }

  [[nodiscard]] std::vector<Step> meals() const {
    std::vector<Step> found = steps;
    std::erase_if(found, [](const Step& step) { return step.event != Event::eat; });
    return found;
  }

  [[nodiscard]] std::vector<Step> turns() const {
    std::vector<Step> found = steps;
    std::erase_if(found, [](const Step& step) { return !step.turn; });
    return found;
  }
};

/// Plays until the snake dies, or to `last_second`.
inline Playthrough play(const Draft& game, Quirks quirks = {},
                        std::int64_t last_second = INT64_MAX) {
  Stepper stepper(game, quirks);
  Playthrough played = {{stepper.step()}};
  while (!played.last().fatal() && played.last().second < last_second) {
    stepper.advance();
    played.steps.push_back(stepper.step());
  }
  return played;
}

inline std::vector<Cell> heads_of(std::span<const Step> steps) {
  std::vector<Cell> cells(steps.size());
  std::ranges::transform(steps, cells.begin(), &Step::head);
  return cells;
}

}  // namespace snake
