#include "check/stages.hpp"
#include "game/game.hpp"
#include "suite/generator.hpp"
#include "text/validator.hpp"

namespace snake {
namespace {

constexpr std::size_t lively_games = 300;
constexpr std::int64_t most_reading_size = 110;
constexpr std::size_t confirming_games = 24;

/// Single mistakes, then pairs. A pair comes in both orders, since one may act on the other's
/// result.
std::vector<Mistakes> all_candidates() {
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
std::vector<Game> fresh_games() {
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
bool is_at_the_limits(const Game& game) {
  const auto [size, apples, turns, second] = judge_limits;
  return game.size() >= size.most - 1 || std::ssize(game.apples()) >= apples.most - 1 ||
         std::ssize(game.turns()) >= turns.most - 1 ||
         game.turns().back().second >= second.most - 1;
}

bool is_another_crash(const Mistakes& mistakes, const Trial& trial) {
  return trial.reply.ending == Verdict::runtime_error && !predict(trial.game, mistakes).may_crash;
}

/// A crash off the board's edge does not refute mistakes, and nor does one at the limits.
bool predicts(const Mistakes& mistakes, const Trial& trial) {
  if (trial.hit_limit()) return trial.printed_too_much_to_judge();
  if (trial.reply.ending == Verdict::accepted)
    return trial.answer() == predict(trial.game, mistakes).answer;
  return is_at_the_limits(trial.game) || !is_another_crash(mistakes, trial);
}

/// Runs more games, first to tell the candidates apart and then to confirm the winner.
class Naming {
 public:
  Naming(const Lab& lab, Trials& trials) : lab_(lab), trials_(trials) {}

  Mistakes run() {
    while (find_leader()) {
      if (pool_.empty()) pool_ = fresh_games();
      if (survives(telling_games()) && survives(confirming())) {
        return explains_a_wrong_number() && !has_equal() ? leader() : Mistakes();
      }
      candidates_.erase(candidates_.begin());
    }
    return {};
  }

 private:
  [[nodiscard]] const Mistakes& leader() const { return candidates_.front(); }

  [[nodiscard]] bool fits(const Mistakes& candidate) const {
    return std::ranges::all_of(trials_,
                               [&](const Trial& trial) { return predicts(candidate, trial); });
  }

  /// Drops candidates from the front until one fits all the trials.
  bool find_leader() {
    const auto first_fit = std::ranges::find_if(
        candidates_, [&](const Mistakes& candidate) { return fits(candidate); });
    candidates_.erase(candidates_.begin(), first_fit);
    return !candidates_.empty();
  }

  [[nodiscard]] bool differ(const Game& game, const Mistakes& rival) const {
    const Prediction ours = predict(game, leader());
    return !ours.may_crash && ours.answer != predict(game, rival).answer;
  }

  /// For each rival, a game on which it and the leader part ways, if the pool has one.
  std::vector<Game> telling_games() {
    std::vector<Game> games;
    for (const Mistakes& rival : std::span(candidates_).subspan(1)) {
      const auto tells = [&](const Game& game) { return differ(game, rival); };
      if (std::ranges::any_of(games, tells) || !fits(rival)) continue;
      const auto game = std::ranges::find_if(pool_, tells);
      if (game == pool_.end()) continue;
      games.push_back(*game);
      pool_.erase(game);
    }
    return games;
  }

  /// Fresh games, with those first on which the leader expects a wrong answer.
  std::vector<Game> confirming() {
    std::ranges::stable_partition(pool_, [&](const Game& game) { return differ(game, {}); });
    const auto end = pool_.begin() + std::min<std::ptrdiff_t>(confirming_games, std::ssize(pool_));
    std::vector<Game> games(pool_.begin(), end);
    pool_.erase(pool_.begin(), end);
    return games;
  }

  bool survives(const std::vector<Game>& games) {
    const auto refutes = [&](const Trial& trial) { return !predicts(leader(), trial); };
    const Trials more = lab_.run_until(games, refutes);
    trials_.insert(trials_.end(), more.begin(), more.end());
    return std::ranges::none_of(more, refutes);
  }

  /// Crashes alone name nothing.
  [[nodiscard]] bool explains_a_wrong_number() const {
    return std::ranges::any_of(trials_, [](const Trial& trial) {
      return trial.reply.ending == Verdict::accepted && trial.logic_fails();
    });
  }

  /// Whether an equally simple candidate, made of other mistakes, fits as well as the leader.
  [[nodiscard]] bool has_equal() const {
    return std::ranges::any_of(candidates_, [&](const Mistakes& rival) {
      return rival.size() == leader().size() && !std::ranges::is_permutation(rival, leader()) &&
             fits(rival);
    });
  }

  const Lab& lab_;
  Trials& trials_;
  std::vector<Mistakes> candidates_ = all_candidates();
  std::vector<Game> pool_;
};

}  // namespace

void name(Lab& lab, Evidence& evidence) {
  if (!evidence.logic_failure || evidence.varies) return;
  Trials& trials = evidence.past_habits;
  evidence.logic = Naming(lab, trials).run();
  if (evidence.logic.empty()) return;
  const auto crashed = std::ranges::find_if(
      trials, [&](const Trial& trial) { return is_another_crash(evidence.logic, trial); });
  if (crashed != trials.end()) evidence.also_crashes_on = lab.repeat(*crashed).game;
}

}  // namespace snake
