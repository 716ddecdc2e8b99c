#pragma once

#include <algorithm>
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
  [[nodiscard]] std::span<const Step> body(std::int64_t second) const;
  [[nodiscard]] std::vector<Step> meals() const;
  [[nodiscard]] std::vector<Step> turns() const;
};

/// Plays until the snake dies, or to `last_second`.
Playthrough play(const Draft& game, Quirks quirks = {}, std::int64_t last_second = INT64_MAX);

std::vector<Cell> heads_of(std::span<const Step> steps);

}  // namespace snake
