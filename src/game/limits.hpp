#pragma once

#include <cstdint>

namespace snake {

struct Range {
  std::int64_t least;
  std::int64_t most;

  [[nodiscard]] constexpr bool holds(std::int64_t value) const {
    return least <= value && value <= most;
  }
};

/// The values allowed for N, K, L and X.
struct Limits {
  Range size;
  Range apples;
  Range turns;
  Range second;
};

inline constexpr Limits judge_limits = {
    .size = {2, 100}, .apples = {0, 100}, .turns = {1, 100}, .second = {1, 10'000}};

inline constexpr Limits solver_limits = {.size = {1, 1'000'000'000'000'000'000},
                                         .apples = {0, 10'000'000},
                                         .turns = {0, 10'000'000},
                                         .second = {1, 1'000'000'000'000'000'000}};

inline constexpr std::int64_t largest_answer = solver_limits.second.most + solver_limits.size.most;

}  // namespace snake
