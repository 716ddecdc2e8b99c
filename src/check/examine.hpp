// Judges one solution and, if it fails, finds out why.
#pragma once

#include <functional>

#include "check/trial.hpp"
#include "mistakes/catalogue.hpp"

namespace snake {

/// A line of the user's file to look at.
struct SourceLine {
  int number;
  std::string text;
  Text reason = {};  ///< The fact for which it is shown.
};

/// An edit of one line, with which the program passes the whole suite.
struct Mend {
  int line;
  std::string from;  ///< The line as it is.
  std::string to;    ///< As it would be.
};

/// How the program, as saved, does on the problem's three samples.
struct Samples {
  int first_unpassed = 0;  ///< From 1; 0 if all pass.
  bool gave_up = false;  ///< It was stopped before the judge's limit, so it might yet have passed.
};

struct Findings {
  static constexpr std::size_t most_lines = 3;

  Verdict verdict = Verdict::accepted;  ///< The judge's, for the program as saved.
  std::size_t games_passed = 0;         ///< Before the first failure.
  std::optional<Samples> samples = {};  ///< Empty if they were not run.
  std::string compile_errors = {};
  std::optional<Trial> first_failure = {};
  /// A small game that fails even with the habits set aside.
  std::optional<Trial> logic_failure = {};
  bool varies = false;  ///< The same input gave different results.
  Mistakes habits = {};
  Mistakes logic = {};
  bool logic_passes = false;  ///< It fails only by a habit.
  /// The mistakes to tell of: not those that what was seen contradicts.
  Mistakes told = {};
  std::optional<Watched> watched = {};
  std::shared_ptr<const Steps> steps = {};
  std::vector<Text> causes = {};       ///< What went wrong on the failing game.
  std::vector<SourceLine> lines = {};  ///< Likeliest first.
  std::optional<Mend> mend = {};
  std::vector<Text> notes = {};
  Trials own_runs = {};  ///< On the user's own games.

  /// The game to show, or null if none failed.
  [[nodiscard]] const Trial* failure() const {
    if (logic_failure) return &*logic_failure;
    return first_failure ? &*first_failure : nullptr;
  }

  [[nodiscard]] Mistakes mistakes() const {
    Mistakes all = habits;
    all.insert(all.end(), logic.begin(), logic.end());
    return all;
  }
};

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
  /// Told what is known of a failing program so far, before each stage that looks further.
  std::function<void(const Findings&)> found = {};
};

Findings examine(const Subject& subject, const Plan& plan);

}  // namespace snake
