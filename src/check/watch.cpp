#include "check/stages.hpp"

namespace snake {
namespace {

/// Of CPU time, for each watched run. One that hangs has shown all that it will in much less.
constexpr double watch_seconds = 8;
constexpr double watch_seconds_if_hung = 1;

/// The crash with its line. A compiled program gives none unless sanitized, and may not even crash.
std::optional<Crash> located_crash(const Lab& lab, const Trial& failure, bool is_explained) {
  const std::optional<Crash>& crash = failure.reply.crash;
  if (failure.hit_limit() || (crash ? crash->line > 0 : is_explained)) return crash;
  Subject::Form sanitized = lab.subject().sanitized();
  if (!sanitized) return crash;
  const Trial again = lab.with(std::move(sanitized)).run(failure.game);
  return again.has_crash_line() ? again.reply.crash : crash;
}

WatchedRun as_watched_run(Trial trial) {
  using enum WatchedRun::Ending;
  const bool is_clean = trial.reply.ending == Verdict::accepted;
  const WatchedRun::Ending unless_clean = trial.hit_limit() ? limit : crash;
  return {.game = trial.game,
          .text = std::move(trial.reply.written[recording_file]),
          .ending = is_clean ? clean : unless_clean,
          .answer = trial.answer(),
          .printed_nothing = without_trailing_space(trial.reply.output).empty(),
          .crash_line = trial.reply.crash.value_or(Crash()).line};
}

/// The probes and the failing game, or none if it cannot be watched, or fails otherwise when it is.
std::vector<WatchedRun> record(const Lab& lab, const Trial& failure, Evidence& evidence) {
  Subject::Form form = lab.subject().watched();
  if (!form) return {};
  evidence.is_too_long_to_watch = is_too_long_to_watch(failure.game);
  if (evidence.is_too_long_to_watch) return {};
  Lab watcher = lab.with(std::move(form));
  watcher.request.seconds = std::ranges::any_of(evidence.past_habits, &Trial::hit_limit)
                                ? watch_seconds_if_hung
                                : watch_seconds;
  const auto run = [&](const Game& game) {
    Lab detailed = watcher;
    detailed.request.detail = detail_for(game);
    return detailed.run(game);
  };
  const Probes games = probes();
  // Two at a time, a long one with a short one.
  auto others = watcher.meanwhile([&] { return Trials{run(games.looping), run(failure.game)}; });
  const Trials own = {run(games.winding), run(games.straight)};
  const Trials theirs = others.get();
  const Trial& again = theirs.back();
  if (!evidence.varies && (failure.hit_limit() ? !again.hit_limit() : !again.went_like(failure)))
    return {};
  return {as_watched_run(own.front()), as_watched_run(theirs.front()), as_watched_run(own.back()),
          as_watched_run(again)};
}

}  // namespace

void watch(Lab& lab, Evidence& evidence) {
  const bool logic_passes = !evidence.logic_failure && !evidence.varies;
  if (logic_passes && !evidence.buries_answer) return;
  const Trial& failure = evidence.failure();
  const bool is_explained = !evidence.logic.empty() || logic_passes;
  Lab patient = lab.fresh();
  patient.request.seconds.reset();
  auto crash = patient.meanwhile([&] { return located_crash(patient, failure, is_explained); });
  std::vector<WatchedRun> runs;
  try {
    runs = record(patient, failure, evidence);
  } catch (const CannotWatch& obstacle) {
    evidence.why_not_watched = obstacle.cause();
  } catch (const Failure&) {
    // Other trouble with a debugger must not cost the verdict either.
  }
  evidence.crash = crash.get();
  evidence.seen = read_runs(
      runs, lab.subject().source(),
      {.crash_line = evidence.crash.value_or(Crash()).line,
       .ended_cleanly = failure.reply.ending == Verdict::accepted,
       .varies = evidence.varies,
       .logic_passes = logic_passes,
       .prints_too_much = std::ranges::any_of(evidence.past_habits, &Trial::has_extra_output) ||
                          failure.reply.ending == Verdict::output_limit,
       .answer_comes_first = lab.answer_comes_first});
}

}  // namespace snake
