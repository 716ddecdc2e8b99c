#include "check/diagnosis.hpp"

#include <algorithm>

#include "suite/generator.hpp"
#include "suite/suite.hpp"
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

class Diagnosis {
 public:
  Diagnosis(const Lab& lab, Trials& evidence) : lab_(lab), evidence_(evidence) {}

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
    return std::ranges::all_of(evidence_,
                               [&](const Trial& trial) { return predicts(candidate, trial); });
  }

  /// Drops candidates from the front until one fits all the evidence.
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
    const Trials trials = lab_.run_until(games, refutes);
    evidence_.insert(evidence_.end(), trials.begin(), trials.end());
    return std::ranges::none_of(trials, refutes);
  }

  [[nodiscard]] bool explains_a_wrong_number() const {
    return std::ranges::any_of(evidence_, [](const Trial& trial) {
      return trial.lenient_verdict() == Verdict::wrong_answer;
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
  Trials& evidence_;
  std::vector<Mistakes> candidates_ = all_candidates();
  std::vector<Game> pool_;
};

}  // namespace

bool predicts(const Mistakes& mistakes, const Trial& trial) {
  if (trial.hit_limit()) return trial.drowned();
  const Prediction prediction = predict(trial.game, mistakes);
  if (trial.reply.ending == Verdict::runtime_error) return prediction.may_crash;
  return trial.answer() == prediction.answer;
}

Mistakes diagnose(const Lab& lab, Trials& evidence) { return Diagnosis(lab, evidence).run(); }

}  // namespace snake
