// Judges one solution: finds a failure, looks past habits, shrinks it and names the mistake.
#pragma once

#include "check/lab.hpp"
#include "check/shrinker.hpp"
#include "mistakes/catalogue.hpp"

namespace snake {

struct Examination {
  Lab lab;  ///< Runs the program as it is saved.
  /// Given a failed run, the program with its input also in the files that it seems to read; or
  /// null if it seems to read none.
  std::function<Runner(const Reply&)> with_files = [](const Reply&) { return nullptr; };
  std::vector<Game> games = {};
  ShrinkBudget shrinking = {};
};

struct Findings {
  Verdict verdict = Verdict::accepted;  ///< The judge's, for the program as saved.
  std::size_t games_passed = 0;         ///< Before the first failure.
  /// A small failing game: the logic's if it has a fault, or else the habit's.
  std::optional<Trial> failure = {};
  Mistakes habits = {};
  Mistakes logic = {};
  bool logic_fails = false;
  std::vector<Text> notes = {};

  [[nodiscard]] Mistakes mistakes() const {
    Mistakes all = habits;
    all.insert(all.end(), logic.begin(), logic.end());
    return all;
  }
};

/// The suite, then `rounds` random games.
std::vector<Game> games_to_try(std::size_t rounds, std::uint64_t seed);

Findings examine(const Examination& examination);

}  // namespace snake
