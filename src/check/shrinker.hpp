#pragma once

#include <chrono>

#include "check/evidence.hpp"
#include "check/reductions.hpp"
#include "text/validator.hpp"

namespace snake::stages {

using Clock = std::chrono::steady_clock;

/// How many proposals of one reduction may fail in a row.
inline constexpr std::int64_t patience = 8;

/// A run that is stopped at a limit takes as long as this many short games.
inline constexpr std::int64_t effort_of_a_runaway = 50;
inline constexpr std::int64_t seconds_worth_a_run = 2000;

inline std::int64_t effort_of(const Trial& trial) {
  return trial.hit_limit() ? effort_of_a_runaway : 1 + trial.expected / seconds_worth_a_run;
}

/// Every step of the shrinker lowers this, so it cannot go round in circles.
inline std::pair<std::int64_t, std::int64_t> measure(const Game& game) {
  std::int64_t numbers = 0;
  for (const Cell& apple : game.apples()) numbers += apple.row + apple.column;
  for (const Turn& turn : game.turns()) numbers += turn.second;
  return {reading_size(game), numbers};
}

/// Shrinks a failing game to a small one, within the judge's limits, that `fails_alike` holds for.
struct Shrinker {
  const Lab& lab;
  Trial best;
  Lab::Stop fails_alike;
  Trials& trials;  ///< Every trial made is added to them.
  Clock::time_point started = Clock::now();
  std::int64_t effort_left = lab.plan().shrinking.effort;

  /// A reduction is left after a few failures in a row, so that none uses up the budget alone.
  /// Later rounds try what was left. Returns whether the budget ran out.
  bool run() {
    for (std::int64_t before = 0; effort_left != before && !is_exhausted();) {
      before = effort_left;
      for (const Reduction& reduction : reductions()) apply(reduction);
    }
    return is_exhausted();
  }

  [[nodiscard]] bool is_exhausted() const {
    const std::chrono::duration<double> taken = Clock::now() - started;
    return effort_left <= 0 || taken.count() >= lab.plan().shrinking.seconds;
  }

  /// Goes through a reduction's proposals, carrying on from the same place after each success.
  void apply(const Reduction& reduction) {
    for (std::size_t place = 0; !is_exhausted();) {
      const Drafts drafts = reduction.propose(Draft::of(best.game), reduction.step);
      std::vector<Game> games;
      std::vector<std::size_t> places;
      for (; place < drafts.size() && std::ssize(games) < std::min(patience, effort_left);
           ++place) {
        const std::optional<Game> game = judge_game(drafts[place]);
        if (!game || measure(*game) >= measure(best.game)) continue;
        if (std::ranges::count(trials, *game, &Trial::game) + std::ranges::count(games, *game) > 0)
          continue;
        games.push_back(*game);
        places.push_back(place);
      }
      const Trials made = lab.run_until(
          games, [&](const Trial& trial) { return fails_alike(trial) || is_exhausted(); });
      for (const Trial& trial : made) effort_left -= effort_of(trial);
      trials.insert(trials.end(), made.begin(), made.end());
      if (made.empty() || !fails_alike(made.back())) return;
      best = made.back();
      place = places[made.size() - 1];
    }
  }
};

/// Finds a small game on which the logic fails, if it fails on any.
inline void shrink(Lab& lab, Evidence& evidence) {
  Trials& trials = evidence.past_habits;
  const auto found = std::ranges::find_if(trials, &Trial::logic_fails);
  if (found == trials.end()) return;
  const Trial first = *found;
  const auto fails_alike = [&](const Trial& trial) { return trial.fails_like(first); };
  const Trial start = std::ranges::min(trials, {}, [&](const Trial& trial) {
    return std::pair(!fails_alike(trial), reading_size(trial.game));
  });
  // A smaller game would have to wait out the time limit again.
  const Trial& judged = evidence.shown();
  const bool stays = judged.reply.ending == Verdict::time_limit && first.game == judged.game &&
                     reading_size(judged.game) <= reading_size(samples().back().game);
  Shrinker shrinker = {lab, stays ? first : start, fails_alike, trials};
  evidence.shrinking_was_cut_short = !stays && shrinker.run();
  const Trial& small = shrinker.best;

  // What is shown must fail in a fresh process, under the judge's own limits.
  Lab patient = lab;
  patient.request.seconds.reset();
  const bool is_settled = small.game == judged.game && !evidence.has_habit() &&
                          small.went_like(judged) && judged.hit_limit();
  const Trial again = is_settled ? judged : patient.repeat(small);
  const bool repeats = again.fails_like(small);
  evidence.varies = !repeats && small.reply.ending != Verdict::time_limit;
  evidence.logic_failure = repeats ? again : first;
}

}  // namespace snake::stages
