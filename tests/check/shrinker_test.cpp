#include "check/shrinker.hpp"

#include "check/fake_subject.hpp"
#include "known_answers.hpp"
#include "suite/suite.hpp"
#include "text/writer.hpp"

namespace snake {
namespace {

/// The suite's games that `trips` holds for, small ones first.
std::vector<NamedGame> suite_games_with(const Trait& trips) {
  std::vector<NamedGame> games = suite();
  std::erase_if(games, [&](const NamedGame& named) { return !trips(named.game); });
  return games;
}

Game shrunk_from_the_largest(const Trait& trips) {
  const FakeSubject subject(failing(trips));
  const Plan plan = unhurried();
  const Lab lab(subject, plan, false);
  Trials trials;
  stages::Shrinker shrinker = {lab, lab.run(suite_games_with(trips).back().game), &Trial::fails,
                               trials};
  shrinker.run();
  return shrinker.best.game;
}

TEST(Shrinker, FindsASmallGameWhereTheSuiteHasNone) {
  const auto is_roomy = [](const Game& game) {
    return game.apples().size() >= 3 && game.size() >= 23 && game.turns().size() >= 7;
  };
  const FakeSubject subject(failing(is_roomy));
  const std::int64_t least = 23 + 2 * (3 + 7);
  EXPECT_EQ(reading_size(failure_in(examined(subject)).game), least);

  Plan without_shrinking = unhurried();
  without_shrinking.shrinking.effort = 0;
  EXPECT_GT(reading_size(failure_in(examine(subject, without_shrinking)).game), least + 10);
}

TEST(Shrinker, WorksFromTheLargestGames) {
  const auto items_left = [](const Trait& trips) {
    return items_in(shrunk_from_the_largest(trips));
  };
  EXPECT_EQ(reading_size(shrunk_from_the_largest([](const Game&) { return true; })), 4);
  EXPECT_EQ(items_left([](const Game& game) { return game.apples().size() == 100; }), 101);
  EXPECT_EQ(items_left([](const Game& game) { return game.turns().size() >= 64; }), 64);
  EXPECT_LE(items_left([](const Game& game) { return outcome_of(game).second > 5000; }), 60);
  EXPECT_LE(items_left([](const Game& game) { return outcome_of(game).length > 40; }), 44);
  for (const KnownAnswer& witness : known_answers) {
    const Game small = shrunk_from_the_largest([&](const Game& game) {
      return predict(game, {find_mistake(witness.id)}).answer != predict(game, {}).answer;
    });
    EXPECT_LE(items_in(small), 10) << witness.id << '\n' << write_game(small);
    EXPECT_LE(small.size(), 6) << witness.id << '\n' << write_game(small);
  }
}

}  // namespace
}  // namespace snake
