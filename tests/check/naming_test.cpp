#include "check/fake_subject.hpp"
#include "known_answers.hpp"

namespace snake {
namespace {

TEST(Naming, NamesEachMistakeWithASmallInput) {
  for (const KnownAnswer& witness : known_answers) {
    const Findings findings = examined(making(witness.id));
    EXPECT_THAT(ids_in(findings), ElementsAre(witness.id));
    EXPECT_LE(items_in(failure_in(findings).game), items_in(parse(witness.input))) << witness.id;
    EXPECT_LE(failure_in(findings).game.size(), 4) << witness.id;
  }
}

// One of a pair can hide the other, and then naming it alone is right.
TEST(NamingCorpus, NeverNamesAMistakeThatAPairLacks) {
  int named_in_full = 0;
  for (std::size_t first = 0; first < known_answers.size(); ++first) {
    for (std::size_t second = first + 1; second < known_answers.size(); ++second) {
      const Mistakes pair = {find_mistake(known_answers[first].id),
                             find_mistake(known_answers[second].id)};
      const Mistakes named = examined(making(pair)).logic;
      EXPECT_THAT(named, testing::IsSubsetOf(pair)) << pair.front()->id << " + " << pair.back()->id;
      named_in_full += named.size() == 2 ? 1 : 0;
    }
  }
  EXPECT_GE(named_in_full, 100);
}

TEST(Naming, OneOutputAgainstAMistakeRulesItOut) {
  const Findings findings =
      examined(failing([](const Game& game) { return outcome_of(game).second == 10'000; },
                       prints(7), making("turn-late")));
  EXPECT_EQ(findings.verdict, Verdict::wrong_answer);
  EXPECT_THAT(ids_in(findings), IsEmpty());
}

TEST(Naming, ACrashOffTheBoardDoesNotRefuteButProvesNothing) {
  const Reply crash = {Verdict::runtime_error};
  const Mistakes shifted = {find_mistake("apples-zero-based")};
  const auto strays = [&](const Game& game) { return predict(game, shifted).may_crash; };
  EXPECT_EQ(examined(failing(strays, crash, making(shifted))).logic, shifted);
  EXPECT_THAT(ids_in(examined(failing(strays, crash))), IsEmpty());
}

TEST(Naming, ACrashAtTheLimitsHidesNoName) {
  const std::vector<Trait> limits = {
      [](const Game& game) { return game.size() == 100; },
      [](const Game& game) { return game.apples().size() == 100; },
      [](const Game& game) { return game.turns().size() == 100; },
      [](const Game& game) { return game.turns().back().second == 10'000; }};
  for (const Trait& at_the_limit : limits) {
    const Findings findings =
        examined(failing(at_the_limit, {Verdict::runtime_error}, making("tail-moves-first")));
    EXPECT_THAT(ids_in(findings), ElementsAre("tail-moves-first"));
    EXPECT_THAT(words_of(findings), HasSubstr("crash"));
  }
}

TEST(Naming, WaitsUntilNothingCanContradictIt) {
  Plan plan = unhurried();
  int calls = 0;
  plan.found = [&](const Findings& so_far) {
    ++calls;
    EXPECT_THAT(ids_in(so_far), IsEmpty());
    EXPECT_THAT(so_far.told, IsEmpty());
    EXPECT_THAT(words_of(so_far), Not(HasSubstr("grows-late")));
  };
  EXPECT_THAT(words_of(examine(FakeSubject(making("grows-late")), plan)), HasSubstr("grows-late"));
  EXPECT_GT(calls, 0);
}

}  // namespace
}  // namespace snake
