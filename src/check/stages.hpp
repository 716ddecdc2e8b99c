// The stages of a check. Each adds to the evidence, and may change how the lab runs later games.
#pragma once

#include "check/lab.hpp"
#include "watch/edits.hpp"

namespace snake {

/// An edit that broke no game, and put right that many of the failing games that were tried.
struct Gain {
  Edit edit;
  std::size_t mended;
  std::size_t tried;
};

/// What the stages have found out. It only grows, and none of it is worded yet.
struct Evidence {
  Verdict verdict = Verdict::accepted;
  std::size_t games_passed = 0;
  std::optional<Samples> samples = {};
  Trials as_saved = {};  ///< The judge's runs of the suite that passed.
  Trials own_runs = {};
  bool is_past_the_limits = false;  ///< One of the user's own games is.
  std::optional<Trial> first_failure = {};
  bool varies = false;
  std::optional<Trial> sanitized_crash = {};  ///< Of an accepted program.

  int failing_hash_seed = 0;
  bool depends_on_set_order = false;
  /// A variable's name and line, and a value with which it changes the result.
  std::optional<std::tuple<std::string, int, int>> unset_variable = {};

  bool reads_file = false;
  int file_line = 0;
  std::optional<Rewrite> rewrite = {};  ///< That takes a habit away.
  LineEnds line_ends = {};              ///< That it needs.
  Trials past_habits = {};              ///< Runs with the habits set aside, which show the logic.
  bool buries_answer = false;
  std::size_t games_untried = 0;

  std::optional<Trial> logic_failure = {};
  bool shrinking_was_cut_short = false;
  Mistakes logic = {};
  std::optional<Game> also_crashes_on = {};

  std::optional<Crash> crash = {};  ///< On the failing game, with its line if that can be had.
  std::optional<Text> why_not_watched = {};
  bool is_too_long_to_watch = false;
  Seen seen = {};
  std::vector<Gain> gains = {};  ///< The best first.
  std::optional<Mend> mend = {};

  bool is_complete = false;

  [[nodiscard]] bool has_input_habit() const {
    return reads_file || rewrite || line_ends != LineEnds();
  }

  /// The game to show. One must have failed.
  [[nodiscard]] const Trial& failure() const {
    if (logic_failure) return *logic_failure;
    return first_failure ? *first_failure : throw std::logic_error("no game has failed");
  }
};

using Stage = void (*)(Lab& lab, Evidence& evidence);

// The verdict.
void judge_suite(Lab& lab, Evidence& evidence);
void judge_own_games(Lab& lab, Evidence& evidence);
void judge_samples(Lab& lab, Evidence& evidence);

// Misuse of memory in a program that has been accepted.
void sanitize_edge_games(Lab& lab, Evidence& evidence);
void sanitize_own_games(Lab& lab, Evidence& evidence);

// Results that are a matter of luck.
void find_set_order(Lab& lab, Evidence& evidence);
void find_unset_variable(Lab& lab, Evidence& evidence);

// Habits, which fail on the judge whatever the logic, and so hide it. The lab then looks past them.
void find_file_habit(Lab& lab, Evidence& evidence);
void find_rewritten_habit(Lab& lab, Evidence& evidence);
void find_line_end_habit(Lab& lab, Evidence& evidence);
void survey_suite(Lab& lab, Evidence& evidence);
void survey_failing_game(Lab& lab, Evidence& evidence);

/// Finds a small game on which the logic fails, if it fails on any.
void shrink(Lab& lab, Evidence& evidence);

/// Names the simplest mistake, or pair, that predicts every run.
void name(Lab& lab, Evidence& evidence);

/// Sees what the program does on the failing game, and on which lines.
void watch(Lab& lab, Evidence& evidence);

/// Tries small edits on a copy, and keeps those that clearly help.
void experiment(Lab& lab, Evidence& evidence);

/// Besides 0. A set of two strings has the same order under all eight once in 128 times.
inline constexpr std::array other_hash_seeds = {1, 2, 3, 4, 5, 6, 7};

/// Short games of the suite that between them make every turn from every heading, many times.
std::vector<Game> winding_games();

/// The one place that decides what is said of a program that ran.
Findings conclude(const Evidence& evidence, const Subject& subject);

/// Names the likely cause of a compile error, where it is a habit.
Findings explain_compile_error(const Subject& subject);

/// The line of a Markdown fence, or 0. In JavaScript a pair of them compiles, and then crashes.
int fence_line(const SourceCode& source);

/// Adds a line to look at, unless it is there already or there are enough.
void point_at(Findings& findings, const SourceCode& source, int line, const Text& reason);

using Drafts = std::vector<Draft>;

/// One way to shrink, by about `step` items, cells or seconds. Its proposals need not be valid.
struct Reduction {
  Drafts (*propose)(const Draft& game, std::int64_t step);
  std::int64_t step;
};

/// Every reduction, in the order to try them: those that gain the most for a run come first.
std::vector<Reduction> reductions();

struct Shrunk {
  Trial smallest;
  bool cut_short;  ///< The budget ran out with reductions still to try.
};

/// Shrinks a failing game to a small one, within the judge's limits, that `fails_alike` holds for.
/// Every trial made is added to `trials`.
Shrunk shrink_game(const Lab& lab, Trial failure, const Lab::Stop& fails_alike, Trials& trials);

}  // namespace snake
