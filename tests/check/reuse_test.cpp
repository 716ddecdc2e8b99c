// Reusing an interpreter may change speed, and nothing else.
#include "check/fake_subject.hpp"
#include "suite/suite.hpp"

namespace snake {
namespace {

Findings examined_with_reuse(const Solution& fresh, const Solution& reused) {
  FakeSubject subject(fresh);
  subject.when_reused = runner_of(reused);
  return examined(subject);
}

TEST(Reuse, LeavesTheSamplesAndTheHeaviestGamesToFreshProcesses) {
  std::vector<Game> fresh_games;
  const auto fresh = [&](const Game& game) { return right_answer(fresh_games.emplace_back(game)); };
  EXPECT_EQ(examined_with_reuse(fresh, right_answer).verdict, Verdict::accepted);
  EXPECT_LE(fresh_games.size(), 6);
  for (const NamedGame& sample : samples()) EXPECT_THAT(fresh_games, Contains(sample.game));
  EXPECT_TRUE(std::ranges::any_of(
      fresh_games, [](const Game& game) { return outcome_of(game).second >= 10'000; }));
}

TEST(Reuse, AFailureCountsOnlyOnceAFreshProcessRepeatsIt) {
  for (const Reply& reply :
       {prints(0), Reply{Verdict::runtime_error}, Reply{Verdict::time_limit}}) {
    const Findings findings = examined_with_reuse(
        right_answer, failing([](const Game& game) { return game.size() == 10; }, reply));
    EXPECT_EQ(findings.verdict, Verdict::accepted);
    EXPECT_EQ(findings.games_passed, 150);
    EXPECT_EQ(words_of(findings), "");
  }
}

TEST(Reuse, AProgramThatFailsOnlyWhenFreshIsCaught) {
  const auto is_long = [](const Game& game) { return outcome_of(game).second > 1000; };
  const Findings findings =
      examined_with_reuse(failing(is_long, {Verdict::runtime_error}), right_answer);
  EXPECT_EQ(findings.verdict, Verdict::runtime_error);
  EXPECT_TRUE(is_long(failure_in(findings).game));
}

TEST(Reuse, AProgramThatDiffersIsRunFreshThroughout) {
  const Findings expected = examined(making("grows-late"));
  for (const char* id : {"turn-early", "tail-never-moves", "row-column-swapped"}) {
    const Findings findings = examined_with_reuse(making("grows-late"), making(id));
    EXPECT_THAT(ids_in(findings), ElementsAre("grows-late")) << id;
    EXPECT_EQ(findings.games_passed, expected.games_passed) << id;
    EXPECT_EQ(failure_in(findings).game, failure_in(expected).game) << id;
    EXPECT_FALSE(findings.varies) << id;
  }
}

TEST(Reuse, WhatIsShownCameFromAFreshProcess) {
  const Findings findings = examined_with_reuse(making("turn-late"), making("turn-late"));
  EXPECT_THAT(ids_in(findings), ElementsAre("turn-late"));
  EXPECT_FALSE(failure_in(findings).reply.reused);
}

}  // namespace
}  // namespace snake
