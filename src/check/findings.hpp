// What a check has found out. Each stage adds to it, and none takes away.
#pragma once

#include "check/trial.hpp"
#include "mistakes/catalogue.hpp"

namespace snake {

/// What the program was seen to do on the failing game.
struct Watched {
  enum class Kind : std::uint8_t {
    moves_elsewhere,
    stops_early,
    plays_on,
    wrong_body,
    prints_wrong
  };

  Kind kind;
  std::int64_t second;     ///< The first at which it parts from the right game.
  std::vector<Cell> path;  ///< Of its head, from second 0.
  /// For each of those seconds, from the tail to the head; the head alone if no more was seen.
  std::vector<std::vector<Cell>> bodies = {};
  bool bears_out_name = true;  ///< It moves as the named mistakes would have it.
};

/// A line of the user's file to look at.
struct SourceLine {
  int number;
  std::string text;
  Text values = {};  ///< That it used, if they were seen.
};

struct Findings {
  static constexpr std::size_t most_lines = 3;

  Verdict verdict = Verdict::accepted;  ///< The judge's, for the program as saved.
  std::size_t games_passed = 0;         ///< Before the first failure.
  std::string compile_errors = {};
  std::optional<Trial> first_failure = {};
  /// A small game that fails even with the habits set aside.
  std::optional<Trial> logic_failure = {};
  bool varies = false;  ///< The same input gave different results.
  Mistakes habits = {};
  Mistakes logic = {};
  std::optional<Watched> watched = {};
  std::vector<Text> causes = {};       ///< What went wrong on the failing game.
  std::vector<SourceLine> lines = {};  ///< Likeliest first.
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

}  // namespace snake
