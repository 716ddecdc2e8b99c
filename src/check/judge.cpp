#include <algorithm>

#include "check/stages.hpp"
#include "suite/generator.hpp"
#include "suite/suite.hpp"
#include "text/validator.hpp"

namespace snake {
namespace {

/// Random games are made this many at a time, and forgotten once they are passed.
constexpr std::size_t batch_size = 200;

bool fails(const Trial& trial) { return trial.verdict() != Verdict::accepted; }

/// Counts the passes, and keeps the first failure. Returns whether there was none.
bool tally(const Trials& trials, Evidence& evidence) {
  const auto failure = std::ranges::find_if(trials, fails);
  evidence.games_passed += failure - trials.begin();
  if (failure == trials.end()) return true;
  evidence.verdict = failure->verdict();
  evidence.as_saved.push_back(*failure);
  return false;
}

void judge_own_games(const Lab& lab, Evidence& evidence) {
  const std::vector<Game>& games = lab.plan().own_games;
  evidence.own_runs = lab.run_all(games);
  if (!tally(evidence.own_runs, evidence)) evidence.first_failure = evidence.as_saved.back();
  if (!std::ranges::all_of(
          games, [](const Game& game) { return judge_game(Draft::of(game)).has_value(); })) {
    evidence.notes.push_back(say("check.past_the_limits"));
  }
}

bool passes_suite_and_rounds(Lab lab, Evidence& evidence) {
  const Plan& plan = lab.plan();
  std::vector<Game> games = plan.first_games;
  for (const NamedGame& named : suite()) {
    if (std::ranges::count(plan.first_games, named.game) == 0) games.push_back(named.game);
  }
  if (plan.progress) {
    lab.progress = [&, total = games.size() + plan.rounds](std::size_t done, std::size_t) {
      plan.progress(evidence.games_passed + done, total);
    };
  }
  const Trials trials = lab.run_until(games, fails);
  std::ranges::remove_copy_if(trials, std::back_inserter(evidence.as_saved), fails);
  if (!tally(trials, evidence)) return false;

  Random random(plan.seed);
  for (std::size_t left = plan.rounds; left > 0; left -= games.size()) {
    games.clear();
    while (games.size() < std::min(left, batch_size)) games.push_back(lively_game(random));
    if (!tally(lab.run_until(games, fails), evidence)) return false;
  }
  return true;
}

}  // namespace

void judge(const Lab& lab, Evidence& evidence) {
  if (!lab.plan().own_games.empty()) return judge_own_games(lab, evidence);
  if (passes_suite_and_rounds(lab, evidence)) return lab.audit(evidence.as_saved);

  // Waiting out a time limit again would say nothing new.
  const Trial& failure = evidence.as_saved.back();
  const bool is_settled = !failure.reply.reused && failure.reply.ending == Verdict::time_limit;
  const Trial again = is_settled ? failure : lab.repeat(failure);
  evidence.varies = !again.went_like(failure);
  evidence.first_failure = evidence.varies ? failure : again;
}

}  // namespace snake
