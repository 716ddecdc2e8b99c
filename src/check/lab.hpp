#pragma once

#include <span>

#include "check/trial.hpp"

namespace snake {

/// Tries a solution on games, on several threads, with results that do not depend on how many.
struct Lab {
  using Stop = std::function<bool(const Trial&)>;

  Runner runner;
  unsigned jobs = 1;
  std::optional<double> seconds = {};  ///< A tighter time limit than the judge's.
  bool answer_comes_first = false;     ///< As in Trial.
  /// Told how many of a batch's games are done. Calls do not overlap.
  std::function<void(std::size_t done, std::size_t total)> progress = {};

  [[nodiscard]] Trial run(const Game& game) const;

  /// The trials up to and including the first that `stop` holds for, as if run one by one.
  [[nodiscard]] Trials run_until(std::span<const Game> games, const Stop& stop) const;
};

}  // namespace snake
