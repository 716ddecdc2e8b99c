#include <cassert>
#include <chrono>
#include <set>

#include "check/stages.hpp"
#include "text/validator.hpp"
#include "text/writer.hpp"

namespace snake {
namespace {

using Clock = std::chrono::steady_clock;

/// How many proposals of one reduction may fail in a row.
constexpr std::int64_t patience = 8;

/// A run that is stopped at a limit takes as long as this many short games.
constexpr std::int64_t effort_of_a_runaway = 50;
constexpr std::int64_t seconds_worth_a_run = 2000;

std::int64_t effort_of(const Trial& trial) {
  return trial.hit_limit() ? effort_of_a_runaway : 1 + trial.expected / seconds_worth_a_run;
}

/// Every step of the shrinker lowers this, so it cannot go round in circles.
std::pair<std::int64_t, std::int64_t> measure(const Game& game) {
  std::int64_t numbers = 0;
  for (const Cell& apple : game.apples()) numbers += apple.row + apple.column;
  for (const Turn& turn : game.turns()) numbers += turn.second;
  return {reading_size(game), numbers};
}

class Shrinker {
 public:
  Shrinker(const Lab& lab, Trial failure, const Lab::Stop& fails_alike, Trials& trials)
      : lab_(lab),
        best_(std::move(failure)),
        fails_alike_(fails_alike),
        budget_(lab.plan().shrinking),
        trials_(trials) {
    for (const Trial& trial : trials) tried_.insert(write_game(trial.game));
  }

  /// A reduction is left after a few failures in a row, so that none uses up the budget alone.
  /// Later rounds try what was left.
  Shrunk run() {
    for (std::int64_t spent_before = -1; spent_ > spent_before && !exhausted();) {
      spent_before = spent_;
      for (const Reduction& reduction : reductions()) apply(reduction);
    }
    return {best_, exhausted()};
  }

 private:
  [[nodiscard]] bool exhausted() const {
    return spent_ >= budget_.effort ||
           std::chrono::duration<double>(Clock::now() - started_).count() >= budget_.seconds;
  }

  /// Goes through a reduction's proposals, carrying on from the same place after each success.
  void apply(const Reduction& reduction) {
    for (std::size_t place = 0; !exhausted();) {
      const std::vector<Draft> drafts = reduction.propose(Draft::of(best_.game), reduction.step);
      std::vector<Game> games;
      std::vector<std::size_t> places;
      for (;
           place < drafts.size() && std::ssize(games) < std::min(patience, budget_.effort - spent_);
           ++place) {
        const std::optional<Game> game = judge_game(drafts[place]);
        if (!game || measure(*game) >= measure(best_.game) || tried_.contains(write_game(*game)) ||
            std::ranges::count(games, *game) > 0) {
          continue;
        }
        games.push_back(*game);
        places.push_back(place);
      }
      const Trials made = lab_.run_until(
          games, [&](const Trial& trial) { return fails_alike_(trial) || exhausted(); });
      for (const Trial& trial : made) record(trial);
      if (made.empty() || !fails_alike_(made.back())) return;
      best_ = made.back();
      place = places[made.size() - 1];
    }
  }

  void record(const Trial& trial) {
    spent_ += effort_of(trial);
    tried_.insert(write_game(trial.game));
    trials_.push_back(trial);
  }

  const Lab& lab_;
  Trial best_;
  const Lab::Stop& fails_alike_;
  ShrinkBudget budget_;
  Trials& trials_;
  Clock::time_point started_ = Clock::now();
  std::int64_t spent_ = 0;
  std::set<std::string> tried_;
};

}  // namespace

Shrunk shrink_game(const Lab& lab, Trial failure, const Lab::Stop& fails_alike, Trials& trials) {
  assert(fails_alike(failure));
  return Shrinker(lab, std::move(failure), fails_alike, trials).run();
}

void shrink(Lab& lab, Evidence& evidence) {
  Trials& trials = evidence.past_habits;
  const auto found = std::ranges::find_if(trials, &Trial::logic_fails);
  if (found == trials.end()) return;
  const Trial first = *found;
  const auto fails_alike = [&](const Trial& trial) { return trial.fails_like(first); };
  const Trial start = std::ranges::min(trials, {}, [&](const Trial& trial) {
    return std::pair(!fails_alike(trial), reading_size(trial.game));
  });
  // A smaller game would have to wait out the time limit again.
  const Trial& judged = evidence.failure();
  const bool stays = judged.reply.ending == Verdict::time_limit && first.game == judged.game &&
                     reading_size(judged.game) <= reading_size(samples().back().game);
  const auto [small, cut_short] =
      stays ? Shrunk{first, false} : shrink_game(lab, start, fails_alike, trials);
  evidence.shrinking_was_cut_short = cut_short;

  // What is shown must fail in a fresh process, under the judge's own limits.
  Lab patient = lab;
  patient.request.seconds.reset();
  const bool is_settled = small.game == judged.game && !evidence.has_input_habit() &&
                          !evidence.buries_answer && small.went_like(judged) && judged.hit_limit();
  const Trial again = is_settled ? judged : patient.repeat(small);
  const bool repeats = again.fails_like(small);
  evidence.varies = !repeats && small.reply.ending != Verdict::time_limit;
  evidence.logic_failure = repeats ? again : first;
}

}  // namespace snake
