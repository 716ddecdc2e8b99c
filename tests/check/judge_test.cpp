#include <set>

#include "check/fake_subject.hpp"
#include "suite/suite.hpp"
#include "text/writer.hpp"

namespace snake {
namespace {

TEST(Judge, AcceptsARightProgramWithTrailingSpace) {
  const Findings findings = examined(
      [](const Game& game) { return Reply{.output = right_answer(game).output + " \r\n\n"}; });
  EXPECT_EQ(findings.verdict, Verdict::accepted);
  EXPECT_EQ(findings.games_passed, 150);
  EXPECT_EQ(words_of(findings), "");
}

TEST(Judge, KnowsOfTheSamplesEvenIfTheSuiteStoppedBeforeThem) {
  EXPECT_EQ(examined(right_answer).samples.value_or(Samples{-1}).first_unpassed, 0);
  for (int wrong = 0; wrong <= 3; ++wrong) {
    const Findings findings = examined(failing([&](const Game& game) {
      return game == suite().front().game || (wrong > 0 && game == samples()[wrong - 1].game);
    }));
    EXPECT_EQ(findings.games_passed, 0);
    EXPECT_EQ(findings.samples.value_or(Samples{-1}).first_unpassed, wrong);
  }
}

TEST(Judge, ASampleThatPassesOnlyWithAHabitSetAsideHasFailed) {
  const Findings findings =
      examined([](const Game& game) { return Reply{.output = "N? " + right_answer(game).output}; });
  EXPECT_TRUE(findings.logic_passes);
  EXPECT_EQ(findings.samples.value_or(Samples{-1}).first_unpassed, 1);
}

/// The report on a source that the compiler refuses at this line.
Findings refused(const std::string& source, int line) {
  FakeSubject subject(right_answer);
  subject.code.text = source;
  subject.built = {.errors = "error", .error_lines = {line}};
  return examined(subject);
}

TEST(CompileError, SaysNothingOfTheSamples) {
  EXPECT_EQ(refused("int main(", 1).samples.has_value(), false);
}

TEST(CompileError, NamesWhatWasPastedAlongWithTheCode) {
  for (const auto& [source, line, words] : std::vector<std::tuple<std::string, int, std::string>>{
           {"Title\n```cpp\nint n;\n```\n", 1, "Line 2 is a Markdown fence"},
           {"1\n2\n3\n4\n5\n6\nint n;\n", 1, "Line numbers"},
           {"\n1 // a\n2\n 3 int n;\n4\tint k;\n5}\n", 4, "from line 2 on"},
           {"[백준] 뱀 (C++)\n덱을 쓰면 되는 문제다.\nint n;\n", 1, "Line 2 looks like text"},
           {"int n;\nThe body is a deque.\n", 2, "Line 2 looks like text"},
           {"int n;\nchar side = ‘D’;\n", 2, "Line 2 has a curly quotation mark"}}) {
    EXPECT_THAT(words_of(refused(source, line)), HasSubstr(words)) << source;
  }
}

TEST(CompileError, DoesNotTakeCodeForAPost) {
  for (const std::string source :
       {"int n\n/* 덱을 쓰면 되는 문제다.\n```\n*/", "뱀 머리 = 새_뱀(\"사과를 먹은 뒤에\")",
        "static const unsigned long n", "1, 0,\n2, 0,\n3, 0\n}", "N M K L = read()",
        "int n\n/*\n1 D\n2 D\n3 D\n4 D\n5 D\n*/"}) {
    EXPECT_EQ(words_of(refused(source, 1)), "") << source;
  }
}

TEST(Judge, PlaysRoundsAfterTheSuite) {
  std::set<std::string> inputs;
  Plan plan = unhurried();
  plan.rounds = 450;
  const FakeSubject subject([&](const Game& game) {
    inputs.insert(write_game(game));
    return right_answer(game);
  });
  EXPECT_EQ(examine(subject, plan).games_passed, 600);
  EXPECT_GT(inputs.size(), 550);
}

TEST(Judge, AFailureInTheRoundsAloneIsShown) {
  const auto is_new = [](const Game& game) {
    return std::ranges::count(suite(), game, &NamedGame::game) == 0;
  };
  Plan plan = unhurried();
  plan.rounds = 5;
  const Findings findings = examine(FakeSubject(failing(is_new)), plan);
  EXPECT_EQ(findings.verdict, Verdict::wrong_answer);
  EXPECT_EQ(findings.games_passed, 150);
  EXPECT_TRUE(is_new(failure_in(findings).game));
}

TEST(Judge, TheUsersOwnGamesAreNeitherShrunkNorNamed) {
  Plan plan = unhurried();
  plan.own_games = {samples()[0].game, samples()[1].game};
  const Findings findings = examine(FakeSubject(making("answer-plus-one")), plan);
  EXPECT_EQ(findings.own_runs.size(), 2);
  EXPECT_EQ(findings.samples.has_value(), false);
  EXPECT_EQ(failure_in(findings).game, samples()[0].game);
  EXPECT_THAT(ids_in(findings), IsEmpty());
}

TEST(Judge, ReportsTheSameOnAnyNumberOfCores) {
  const FakeSubject subject(failing([](const Game& game) { return outcome_of(game).length > 12; }));
  const Findings alone = examine(subject, unhurried(1));
  const Findings many = examine(subject, unhurried(7));
  EXPECT_EQ(failure_in(alone).game, failure_in(many).game);
  EXPECT_EQ(words_of(alone), words_of(many));
}

TEST(Judge, SaysWhenResultsVaryAndNamesNothing) {
  int runs = 0;
  const Findings findings = examined([&](const Game& game) {
    return ++runs == 5 ? making("answer-plus-one")(game) : right_answer(game);
  });
  EXPECT_EQ(findings.verdict, Verdict::wrong_answer);
  EXPECT_TRUE(findings.varies);
  EXPECT_THAT(findings.notes, Not(IsEmpty()));
  EXPECT_THAT(ids_in(findings), IsEmpty());
  EXPECT_EQ(failure_in(findings).verdict(), Verdict::wrong_answer);
}

TEST(Judge, APrintedTimeIsNoVaryingResult) {
  int runs = 0;
  const Findings findings = examined([&](const Game& game) {
    return Reply{.output = right_answer(game).output + "took " + std::to_string(++runs) + " ms\n"};
  });
  EXPECT_FALSE(findings.varies);
  EXPECT_THAT(ids_in(findings), ElementsAre("extra-output"));
}

TEST(Judge, WaitsOutAHangOnASmallGameOnceAndGivesItsFigures) {
  int full_waits = 0;
  const Solution hangs = failing(
      [](const Game& game) { return game.size() > 6; },
      {.ending = Verdict::time_limit, .limit = LimitHit{LimitHit::Kind::cpu_time, 1, 1.04}});
  const Findings findings = examined(FakeSubject([&](const Request& request) {
    Reply reply = hangs(parse(request.input));
    full_waits += reply.ending == Verdict::time_limit && !request.seconds ? 1 : 0;
    return reply;
  }));
  EXPECT_EQ(findings.verdict, Verdict::time_limit);
  EXPECT_LE(failure_in(findings).game.size(), 10);
  EXPECT_EQ(full_waits, 1);
  EXPECT_TRUE(findings.samples.value_or(Samples()).gave_up);
  EXPECT_THAT(words_of(findings), testing::AllOf(HasSubstr("CPU"), HasSubstr("1.04")));
}

TEST(Judge, ShrinksAHangOnALargeGame) {
  const Solution hangs =
      failing([](const Game& game) { return game.size() > 40; }, {.ending = Verdict::time_limit});
  EXPECT_EQ(failure_in(examined(hangs)).game.size(), 41);
}

TEST(Judge, TroubleWithTheMachineIsNoVerdict) {
  const FakeSubject subject([](const Game& game) {
    return game.size() == 100 ? throw Failure(as_text("disk full")) : right_answer(game);
  });
  EXPECT_THROW(examine(subject, unhurried(1)), Failure);
  EXPECT_THROW(examine(subject, unhurried(4)), Failure);
}

TEST(Sanitize, AFindingIsANoteWithItsLineAndTheVerdictStands) {
  FakeSubject subject(right_answer);
  subject.when_sanitized = runner_of(failing(
      [](const Game& game) { return game.size() == 100 && outcome_of(game).cell.row == 101; },
      {.ending = Verdict::runtime_error, .crash = Crash{2, "index 101 out of bounds"}}));
  const Findings findings = examined(subject);
  EXPECT_EQ(findings.verdict, Verdict::accepted);
  EXPECT_THAT(lines_in(findings), ElementsAre(2));
  EXPECT_THAT(words_of(findings), HasSubstr("index 101 out of bounds"));
}

TEST(Sanitize, ReachesEveryWallOfTheLargestBoard) {
  std::set<std::string> walls;
  for (const Game& game : edge_games()) {
    const Cell end = outcome_of(game).cell;
    if (game.size() != 100) continue;
    if (end.row % 101 == 0) walls.insert("row " + std::to_string(end.row));
    if (end.column % 101 == 0) walls.insert("column " + std::to_string(end.column));
  }
  EXPECT_THAT(walls, ElementsAre("column 0", "column 101", "row 0", "row 101"));
}

}  // namespace
}  // namespace snake
