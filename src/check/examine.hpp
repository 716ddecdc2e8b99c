// Judges one solution and, if it fails, finds out why.
#pragma once

#include <functional>

#include "check/findings.hpp"

namespace snake {

/// `effort` is counted in runs of short games, and gives the same game on any machine. Only a slow
/// program meets `seconds` first.
struct ShrinkBudget {
  std::int64_t effort = 500;
  double seconds = 20;
};

struct Plan {
  std::vector<Game> first_games = {};  ///< Tried before the suite.
  std::vector<Game> own_games = {};    ///< Tried in place of it, and neither shrunk nor named.
  std::size_t rounds = 0;              ///< Random games after it.
  std::uint64_t seed = 0;
  unsigned jobs = 1;  ///< With one, no thread is started.
  ShrinkBudget shrinking = {};
  /// Told how many of a stage's games are done. Calls do not overlap.
  std::function<void(std::size_t done, std::size_t total)> progress = {};
};

Findings examine(const Subject& subject, const Plan& plan);

}  // namespace snake
