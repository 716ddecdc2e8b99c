// Habits fail on the judge whatever the logic, and so hide it. The lab then looks past them.
#pragma once

#include "check/evidence.hpp"
#include "source/input_files.hpp"

namespace snake::stages {

/// Once a program has failed, this many runs that are slow or hit a limit are enough to learn from.
inline constexpr int most_slow_runs = 6;
inline constexpr double slow_seconds = 1.5;

/// After a hang, a run gets this many times what the slowest sound one took, and no less than this.
inline constexpr double patience_factor = 3;
inline constexpr double quickest_seconds = 0.1;

/// A program that has hung once is not worth waiting out again and again.
inline void lose_patience_if_hung(Lab& lab, const Trials& trials) {
  if (lab.request.seconds || trials.empty() || trials.back().reply.ending != Verdict::time_limit)
    return;
  double slowest = quickest_seconds;
  for (const Trial& trial : trials) {
    if (!trial.hit_limit()) slowest = std::max(slowest, trial.reply.seconds);
  }
  lab.request.seconds = patience_factor * slowest;
}

/// Whether the program takes its input from the files that `supplied` gives it: it then acts
/// differently, and the same with nothing on standard input.
inline bool reads_file(const Lab& as_saved, const Lab& supplied, const Trial& failure) {
  // The samples come in when the logic behind the habit fails the first game in the same way.
  std::vector<Game> games = games_of(samples());
  games.insert(games.begin(), failure.game);
  Lab files_only = supplied;
  files_only.empty_stdin = true;
  const auto differ = [](const Trial& one, const Trial& other) {
    const auto cause = [](const Trial& trial) { return trial.reply.crash.value_or(Crash()).cause; };
    return !one.went_like(other) || cause(one) != cause(other);
  };
  for (const Game& game : games) {
    const Trial saved = game == failure.game ? failure : as_saved.run(game);
    const Trial given = supplied.run(game);
    if (differ(given, saved)) return !differ(given, files_only.run(game));
    if (saved.hit_limit()) break;
  }
  return false;
}

/// How well the samples go: how many get the right answer, and how many get any.
inline std::pair<int, int> success_on_samples(const Lab& lab) {
  std::pair<int, int> success;
  for (const Trial& trial : lab.run_until(games_of(samples()), &Trial::hit_limit)) {
    success.first += trial.logic_fails() ? 0 : 1;
    success.second += trial.ended_cleanly() && trial.answer() ? 1 : 0;
  }
  return success;
}

/// The judge's runs, up to the first failure.
inline Trials judged_runs(const Evidence& evidence) {
  Trials trials = evidence.as_saved;
  trials.push_back(evidence.shown());
  return trials;
}

/// Whether the first number printed is right more often than the last.
inline bool answers_first(const Trials& trials) {
  int lead = 0;
  for (const Trial& trial : trials) {
    const std::vector<std::int64_t> numbers = trial.numbers();
    if (numbers.empty()) continue;
    lead += numbers.front() == trial.expected ? 1 : 0;
    lead -= numbers.back() == trial.expected ? 1 : 0;
  }
  // Debugging output that opens with N, or with second 1, is right on a few games by chance.
  return lead > std::ssize(trials) / 3;
}

inline void look_past_extra_output(Lab& lab, Trials& trials, Evidence& evidence) {
  if (std::ranges::none_of(trials, &Trial::has_extra_output)) return;
  lab.answer_comes_first = answers_first(trials);
  for (Trial& trial : trials) trial.answer_comes_first = lab.answer_comes_first;
  evidence.games_untried += std::erase_if(trials, std::mem_fn(&Trial::printed_too_much_to_judge));
  // Without an answer among it, it is no extra output but a wrong one.
  const auto buries_answer = [](const Trial& trial) {
    return trial.has_extra_output() && std::ranges::count(trial.numbers(), trial.expected) > 0;
  };
  evidence.buries_answer = std::ranges::any_of(trials, buries_answer);
}

/// Runs the games that have not been run as the lab now runs them, or as many as it has patience
/// for.
inline void survey(Lab& lab, std::vector<Game> games, Evidence& evidence) {
  Trials& trials = evidence.past_habits;
  if (evidence.failing_hash_seed != 0) {
    trials = {evidence.shown()};
  } else if (!evidence.has_input_habit()) {
    trials = judged_runs(evidence);
  }
  std::erase_if(
      games, [&](const Game& game) { return std::ranges::count(trials, game, &Trial::game) > 0; });
  const auto slow = [](const Trial& trial) {
    return trial.reply.seconds > slow_seconds || trial.hit_limit();
  };
  std::span<const Game> rest = games;
  for (int slow_runs = 0; slow_runs < most_slow_runs && !rest.empty(); ++slow_runs) {
    const Trials more = lab.run_until(rest, slow);
    trials.insert(trials.end(), more.begin(), more.end());
    rest = rest.subspan(more.size());
    lose_patience_if_hung(lab, trials);
  }
  lab.audit(trials);
  evidence.games_untried = rest.size();
  look_past_extra_output(lab, trials, evidence);
}

inline void find_file_habit(Lab& lab, Evidence& evidence) {
  if (evidence.varies) return;
  lose_patience_if_hung(lab, judged_runs(evidence));
  const Trial& failure = evidence.shown();
  const SourceCode& source = lab.subject().source();
  const InputFiles files = find_input_files(source, failure.reply.missing_files);
  if (files.names.empty()) return;
  std::optional<Lab> supplied = files.source == source.text ? lab : lab.with_source(files.source);
  if (!supplied) return;
  supplied->input_files.insert(files.names.begin(), files.names.end());
  evidence.reads_file = reads_file(lab.fresh(), supplied->fresh(), failure);
  if (!evidence.reads_file) return;
  evidence.file_line = files.line;
  lab = *supplied;
  lab.request.seconds.reset();
}

inline void find_rewritten_habit(Lab& lab, Evidence& evidence) {
  const std::optional<Rewrite> rewrite = lab.subject().build().risks.habit;
  const std::optional<Lab> without = rewrite ? lab.with_source(rewrite->source) : std::nullopt;
  const Game& game = evidence.shown().game;
  if (!without || without->run(game).went_like(lab.run(game))) return;
  evidence.rewrite = rewrite;
  lab = *without;
  lab.request.seconds.reset();
}

inline void find_line_end_habit(Lab& lab, Evidence& evidence) {
  if (evidence.varies) return;
  const auto [right, answered] = success_on_samples(lab);
  if (right > 0) return;
  for (const LineEnds other : {LineEnds{false, false}, {true, true}, {true, false}}) {
    lab.line_ends = evidence.line_ends = other;
    const auto [now_right, now_answered] = success_on_samples(lab);
    // One sample can come right by luck, when a stray CR makes every turn a left or a right.
    if (now_right >= 2 || (answered == 0 && now_answered == std::ssize(samples()))) return;
  }
  lab.line_ends = evidence.line_ends = {};
}

inline void survey_suite(Lab& lab, Evidence& evidence) {
  if (!evidence.varies) survey(lab, games_of(suite()), evidence);
}

inline void survey_failing_game(Lab& lab, Evidence& evidence) {
  survey(lab, {evidence.shown().game}, evidence);
  const auto failure = std::ranges::find_if(evidence.past_habits, &Trial::logic_fails);
  if (failure != evidence.past_habits.end()) evidence.logic_failure = *failure;
}

}  // namespace snake::stages
