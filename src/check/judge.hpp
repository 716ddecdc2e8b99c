// The stages that give the verdict.
#pragma once

#include "check/luck.hpp"
#include "suite/generator.hpp"
#include "text/validator.hpp"

namespace snake::stages {

/// Random games are made this many at a time, and forgotten once they are passed.
inline constexpr std::size_t batch_size = 200;
/// A sample has 21 moves at most, so a program that has hung once is not waited out again.
inline constexpr double sample_seconds_if_hung = 1;

/// Counts the passes, and keeps the first failure. Returns whether there was none.
inline bool tally(const Trials& trials, Evidence& evidence) {
  const auto failure = std::ranges::find_if(trials, &Trial::fails);
  evidence.games_passed += failure - trials.begin();
  if (failure == trials.end()) return true;
  evidence.verdict = failure->verdict();
  evidence.first_failure = *failure;
  return false;
}

inline bool passes_suite_and_rounds(Lab lab, Evidence& evidence) {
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
  const Trials trials = lab.run_until(games, &Trial::fails);
  std::ranges::remove_copy_if(trials, std::back_inserter(evidence.as_saved), &Trial::fails);
  if (!tally(trials, evidence)) return false;

  Random random(plan.seed);
  for (std::size_t left = plan.rounds; left > 0; left -= games.size()) {
    games.clear();
    while (games.size() < std::min(left, batch_size)) games.push_back(lively_game(random));
    if (!tally(lab.run_until(games, &Trial::fails), evidence)) return false;
  }
  return true;
}

/// If it fails under one, the lab keeps that seed.
inline bool passes_other_seeds(Lab& lab, std::span<const Game> games, Evidence& evidence) {
  if (!lab.subject().build().risks.set_line) return true;
  Lab seeded = lab.quiet();
  for (const int seed : other_hash_seeds) {
    seeded.request.hash_seed = seed;
    const Trial last = seeded.run_until(games, &Trial::fails).back();
    if (!last.fails()) continue;
    lab.request.hash_seed = evidence.failing_hash_seed = seed;
    return tally({last}, evidence);
  }
  return true;
}

inline void judge_suite(Lab& lab, Evidence& evidence) {
  if (passes_suite_and_rounds(lab, evidence)) {
    lab.audit(evidence.as_saved);
    if (passes_other_seeds(lab, winding_games(), evidence)) return;
  }

  // Waiting out a time limit again would say nothing new.
  const Trial& failure = evidence.shown();
  if (!failure.reply.reused && failure.reply.ending == Verdict::time_limit) return;
  const Trial again = lab.repeat(failure);
  evidence.varies = !again.went_like(failure);
  if (!evidence.varies) evidence.first_failure = again;
}

inline void judge_own_games(Lab& lab, Evidence& evidence) {
  const std::vector<Game>& games = lab.plan().own_games;
  lab.request.whole_output = true;
  evidence.own_runs = lab.run_all(games);
  if (tally(evidence.own_runs, evidence) && !passes_other_seeds(lab, games, evidence))
    evidence.own_runs = lab.run_all(games);
  evidence.is_past_the_limits =
      std::ranges::any_of(games, [](const Game& game) { return !judge_game(Draft::of(game)); });
}

inline void judge_samples(Lab& lab, Evidence& evidence) {
  Lab fresh = lab.fresh();
  if (evidence.verdict == Verdict::time_limit) fresh.request.seconds = sample_seconds_if_hung;
  evidence.samples = Samples();
  int number = 0;
  for (const auto& [name, game] : samples()) {
    ++number;
    if (std::ranges::count(evidence.as_saved, game, &Trial::game) > 0) continue;
    // Either the suite stopped at this sample, or before it.
    const bool was_run = evidence.shown().game == game;
    const Verdict verdict = was_run ? evidence.verdict : fresh.run(game).verdict();
    if (verdict == Verdict::accepted) continue;
    evidence.samples = {number,
                        !was_run && fresh.request.seconds && verdict == Verdict::time_limit};
    return;
  }
}

/// Finds misuse of memory in a program that has been accepted.
inline void sanitize(Lab& lab, Evidence& evidence) {
  Subject::Form sanitized = lab.subject().sanitized();
  if (!sanitized) return;
  const Lab strict = lab.fresh().with(std::move(sanitized));
  const std::vector<Game>& own = lab.plan().own_games;
  const Trial last =
      strict.run_until(own.empty() ? edge_games() : own, &Trial::has_crash_line).back();
  if (last.has_crash_line()) evidence.sanitized_crash = last;
}

}  // namespace snake::stages
