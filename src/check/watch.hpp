#pragma once

#include "check/evidence.hpp"

namespace snake::stages {

/// Of CPU time, for each watched run. One that hangs has shown all that it will in much less.
inline constexpr double watch_seconds = 8;
inline constexpr double watch_seconds_if_hung = 1;

/// The crash with its line. A compiled program gives none unless sanitized, and may not even crash.
inline std::optional<Crash> located_crash(const Lab& lab, const Trial& failure, bool is_explained) {
  const std::optional<Crash>& crash = failure.reply.crash;
  if (failure.hit_limit() || (crash ? crash->line > 0 : is_explained)) return crash;
  Subject::Form sanitized = lab.subject().sanitized();
  if (!sanitized) return crash;
  const Trial again = lab.with(std::move(sanitized)).run(failure.game);
  return again.has_crash_line() ? again.reply.crash : crash;
}

inline WatchedRun watched_run(Trial trial) {
  using enum WatchedRun::Ending;
  const WatchedRun::Ending unless_clean = trial.hit_limit() ? limit : crash;
  return {.game = trial.game,
          .text = std::move(trial.reply.written[recording_file]),
          .ending = trial.ended_cleanly() ? clean : unless_clean,
          .answer = trial.answer(),
          .printed_nothing = without_trailing_space(trial.reply.output).empty(),
          .crash_line = trial.reply.crash.value_or(Crash()).line};
}

/// The probes and the failing game, or none if it cannot be watched, or fails otherwise when it is.
inline std::vector<WatchedRun> record(const Lab& lab, const Evidence& evidence) {
  const Trial& failure = evidence.shown();
  Subject::Form form = lab.subject().watched();
  if (!form) return {};
  if (is_too_long_to_watch(failure.game)) throw CannotWatch(say("watch.too_long"));
  Lab watcher = lab.with(std::move(form));
  const bool has_hung = std::ranges::any_of(evidence.past_habits, &Trial::hit_limit);
  watcher.request.seconds = has_hung ? watch_seconds_if_hung : watch_seconds;
  const auto run = [&](const Game& game) {
    Lab detailed = watcher;
    detailed.request.detail = detail_for(game);
    return detailed.run(game);
  };
  const Probes games = probes();
  // Two at a time, a long one with a short one.
  auto others = watcher.meanwhile([&] { return std::pair{run(games.looping), run(failure.game)}; });
  auto [winding, straight] = std::pair{run(games.winding), run(games.straight)};
  auto [looping, again] = others.get();
  if (!evidence.varies && (failure.hit_limit() ? !again.hit_limit() : !again.went_like(failure)))
    return {};
  return {watched_run(std::move(winding)), watched_run(std::move(looping)),
          watched_run(std::move(straight)), watched_run(std::move(again))};
}

/// Sees what the program does on the failing game, and on which lines.
inline void watch(Lab& lab, Evidence& evidence) {
  const bool logic_passes = !evidence.logic_failure && !evidence.varies;
  if (logic_passes && !evidence.buries_answer) return;
  const Trial& failure = evidence.shown();
  const bool is_explained = !evidence.logic.empty() || logic_passes;
  Lab patient = lab.fresh();
  patient.request.seconds.reset();
  auto crash = patient.meanwhile([&] { return located_crash(patient, failure, is_explained); });
  std::vector<WatchedRun> runs;
  try {
    runs = record(patient, evidence);
  } catch (const CannotWatch& obstacle) {
    evidence.why_not_watched = obstacle.cause();
  } catch (const Failure&) {
    // Other trouble with a debugger must not cost the verdict either.
  }
  evidence.crash = crash.get();
  evidence.seen =
      read_runs(runs, lab.subject().source(),
                {.crash_line = evidence.crash.value_or(Crash()).line,
                 .ended_cleanly = failure.ended_cleanly(),
                 .varies = evidence.varies,
                 .logic_passes = logic_passes,
                 .prints_too_much =
                     std::ranges::any_of(evidence.past_habits, &Trial::has_extra_output) ||
                     failure.has_extra_output() || failure.reply.ending == Verdict::output_limit,
                 .answer_comes_first = lab.answer_comes_first});
}

}  // namespace snake::stages
