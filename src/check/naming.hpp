#pragma once

#include "check/evidence.hpp"
#include "game/game.hpp"
#include "suite/generator.hpp"
#include "text/validator.hpp"

namespace snake::stages {

inline constexpr std::size_t lively_games = 300;
inline constexpr std::int64_t most_reading_size = 110;
inline constexpr std::size_t confirming_games = 24;

/// Single mistakes, then pairs. A pair comes in both orders, since one may act on the other's
/// result.
inline std::vector<Mistakes> all_candidates() {
  std::vector<Mistakes> candidates;
  for (const Mistake& mistake : catalogue()) {
    if (mistake.change != nullptr) candidates.push_back({&mistake});
  }
  const std::size_t singles = candidates.size();
  for (std::size_t first = 0; first < singles; ++first) {
    for (std::size_t second = 0; second < singles; ++second) {
      if (first != second) candidates.push_back({candidates[first][0], candidates[second][0]});
    }
  }
  return candidates;
}

/// Small games that the program has not seen.
inline std::vector<Game> fresh_games() {
  Random random(1);
  std::vector<Game> games;
  while (games.size() < lively_games) {
    const std::int64_t size = random.between(3, 12);
    games.push_back(lively_game(random, {.size = size, .turns = random.between(1, 16)}));
  }

  // One mistake can steer the snake away from all that would show a second. Several mistakes undo
  // each other, so the suite's games as one of them sees them lead such a snake back.
  for (const auto& [name, game] : suite()) {
    if (reading_size(game) > most_reading_size) break;
    for (const Mistake& mistake : catalogue()) {
      const std::optional<Game> changed = judge_game(variant_of(game, {&mistake}).game);
      if (changed && changed != game) games.push_back(*changed);
    }
  }
  return games;
}

/// Where an array that is a little too short would overflow.
inline bool is_at_the_limits(const Game& game) {
  const auto [size, apples, turns, second] = judge_limits;
  return game.size() >= size.most - 1 || std::ssize(game.apples()) >= apples.most - 1 ||
         std::ssize(game.turns()) >= turns.most - 1 ||
         game.turns().back().second >= second.most - 1;
}

inline bool is_another_crash(const Mistakes& mistakes, const Trial& trial) {
  return trial.reply.ending == Verdict::runtime_error && !predict(trial.game, mistakes).may_crash;
}

/// A crash off the board's edge does not refute mistakes, and nor does one at the limits.
inline bool predicts(const Mistakes& mistakes, const Trial& trial) {
  if (trial.hit_limit()) return trial.printed_too_much_to_judge();
  if (trial.ended_cleanly()) return trial.answer() == predict(trial.game, mistakes).answer;
  return is_at_the_limits(trial.game) || !is_another_crash(mistakes, trial);
}

/// Whether the leader expects an answer to the game, and the rival another.
inline bool part_ways(const Game& game, const Mistakes& leader, const Mistakes& rival) {
  const Prediction ours = predict(game, leader);
  return !ours.may_crash && ours.answer != predict(game, rival).answer;
}

/// Takes from the pool, for each rival of the first candidate, a game on which the two part ways.
inline std::vector<Game> take_telling_games(std::vector<Game>& pool,
                                            std::span<const Mistakes> candidates,
                                            const auto& fits) {
  std::vector<Game> games;
  for (const Mistakes& rival : candidates.subspan(1)) {
    const auto tells = [&](const Game& game) { return part_ways(game, candidates.front(), rival); };
    if (std::ranges::any_of(games, tells) || !fits(rival)) continue;
    const auto game = std::ranges::find_if(pool, tells);
    if (game == pool.end()) continue;
    games.push_back(*game);
    pool.erase(game);
  }
  return games;
}

/// Takes games from the pool, with those first on which the leader expects a wrong answer.
inline std::vector<Game> take_confirming_games(std::vector<Game>& pool, const Mistakes& leader) {
  std::ranges::stable_partition(pool,
                                [&](const Game& game) { return part_ways(game, leader, {}); });
  const auto end = pool.begin() + std::min<std::ptrdiff_t>(confirming_games, std::ssize(pool));
  std::vector<Game> games(pool.begin(), end);
  pool.erase(pool.begin(), end);
  return games;
}

/// Runs more games, first to tell the candidates apart and then to confirm the winner.
inline Mistakes simplest_that_predicts(const Lab& lab, Trials& trials) {
  const auto fits = [&](const Mistakes& candidate) {
    return std::ranges::all_of(trials,
                               [&](const Trial& trial) { return predicts(candidate, trial); });
  };
  const std::vector<Mistakes> all = all_candidates();
  std::vector<Game> pool;
  for (std::span left = all; !left.empty(); left = left.subspan(1)) {
    const Mistakes& leader = left.front();
    if (!fits(leader)) continue;
    if (pool.empty()) pool = fresh_games();
    const auto refutes = [&](const Trial& trial) { return !predicts(leader, trial); };
    const auto survives = [&](const std::vector<Game>& games) {
      std::ranges::move(lab.run_until(games, refutes), std::back_inserter(trials));
      return fits(leader);
    };
    if (!survives(take_telling_games(pool, left, fits))) continue;
    if (!survives(take_confirming_games(pool, leader))) continue;
    const auto is_as_good = [&](const Mistakes& rival) {
      return rival.size() == leader.size() && !std::ranges::is_permutation(rival, leader) &&
             fits(rival);
    };
    return std::ranges::any_of(left, is_as_good) ? Mistakes() : leader;
  }
  return {};
}

/// Names the simplest mistake, or pair, that predicts every run. Crashes alone name nothing.
inline void name_mistakes(Lab& lab, Evidence& evidence) {
  if (!evidence.logic_failure || evidence.varies) return;
  Trials& trials = evidence.past_habits;
  const Mistakes logic = simplest_that_predicts(lab, trials);
  const auto is_wrong = [](const Trial& run) { return run.ended_cleanly() && run.logic_fails(); };
  if (logic.empty() || std::ranges::none_of(trials, is_wrong)) return;
  evidence.logic = logic;
  const auto crashed = std::ranges::find_if(
      trials, [&](const Trial& trial) { return is_another_crash(logic, trial); });
  if (crashed != trials.end()) evidence.also_crashes_on = lab.repeat(*crashed).game;
}

}  // namespace snake::stages
