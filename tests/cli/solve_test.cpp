#include "cli/shell.hpp"
#include "game/stepper.hpp"
#include "suite/generator.hpp"
#include "text/writer.hpp"

namespace snake {
namespace {

using Solve = Shell;

TEST_F(Solve, AnswersTheExamplesAsTheSubmissionDoes) {
  for (const std::string name : {"sample-1", "sample-2", "sample-3", "longest-game"}) {
    const std::string answer = get("examples/" + name + ".out");
    for (const std::string command : {"snake", "snake <", "snake solve - <", "submission <"}) {
      const Ran ran = sh(std::string(command).append(" examples/").append(name).append(".in"));
      EXPECT_EQ(std::tie(ran.code, ran.out, ran.err), std::tuple(0, answer, "")) << command << name;
    }
  }
}

TEST_F(Solve, TheStepperTheEngineAndTheSubmissionAgree) {
  Random random(3);
  std::string answers;
  int on_the_body = 0;
  for (int round = 0; round < 2100; ++round) {
    const Game game = lively_game(random);
    put("games/" + std::to_string(10'000 + round), write_game(game));
    const Outcome outcome = Stepper(Draft::of(game)).finish();
    answers += std::to_string(outcome.second) + '\n';
    on_the_body += outcome.cause == Cause::body ? 1 : 0;
  }
  EXPECT_GE(on_the_body, 700);
  EXPECT_EQ(sh("for game in games/*; do submission <$game; done").out, answers);
  EXPECT_EQ(sh("snake games/*").out, answers);
  EXPECT_EQ(sh("cat games/* | snake").out, answers);
}

TEST_F(Solve, PrintsTheWholeOutcomeAsJson) {
  EXPECT_EQ(sh("snake solve --json --lang ko examples/sample-[13].in").out,
            R"({"second":9,"cause":"wall","cell":[7,4],"length":2})"
            "\n"
            R"({"second":13,"cause":"body","cell":[1,8],"length":6})"
            "\n");
}

TEST_F(Solve, RefusesWithACaretAndPrintsNoAnswer) {
  put("bad.in", "4\n1\n1\u3000\t0 # 사과\n");
  const Ran ran = sh("snake examples/sample-1.in bad.in");
  EXPECT_EQ(std::tie(ran.code, ran.out), std::tuple(2, ""));
  EXPECT_EQ(ran.err,
            "bad.in:3:4: error: the column of apple 1 must be from 1 to 4, not 0\n"
            "  3 | 1\u3000 0 # 사과\n"
            "    |     ^\n"
            "hint: cells count from 1: the top left one is \"1 1\"\n");
}

TEST_F(Solve, SaysWhyItCannotWork) {
  expect_refused("snake no.in", "snake: error: cannot read no.in: no such file or folder\n");
  expect_refused("snake examples", "cannot read examples: it is a folder");
  expect_refused("snake", "<stdin>:1:1: error: the input is empty");
  expect_refused("snake examples/sample-1.in >/dev/full",
                 "cannot write to standard output: no space");
  expect_refused("snake chekc a.py", R"(did you mean "snake check"?)");
  expect_refused("snake examples/wrong.py", "snake check examples/wrong.py");
  expect_refused("snake --jsno", "--jsno");
  expect_refused("snake --lang fr", "fr");
}

TEST_F(Solve, KeepsWithinAMemoryCap) {
#ifdef SNAKE_SANITIZED
  GTEST_SKIP() << "AddressSanitizer cannot start under a cap on address space";
#endif
  const std::string capped = " | (ulimit -v 131072; snake)";
  expect_refused("echo 5 10000000 1 2" + capped, "K says 10000000, but the apples stop after 1");
  expect_refused("head -c 50M /dev/zero | tr '\\0' 7" + capped, "no number is this long");
  expect_refused("(echo 5 10000000; yes '1 2')" + capped, "out of memory");
}

TEST_F(Solve, AnswersATypistAtOnce) {
  Terminal terminal(preamble() + "exec snake");
  ASSERT_TRUE(terminal.shows("Waiting for a game"));
  terminal.type("60\n0\n1\n3 D\n");
  EXPECT_TRUE(terminal.shows("63\r\n"));
  terminal.type("70\n0\n1\n3 D\n");
  EXPECT_TRUE(terminal.shows("73\r\n"));
  terminal.type("\x04");
  EXPECT_EQ(terminal.wait_for_status(), 0);
}

TEST_F(Solve, FollowsTheLocaleUnlessToldOtherwise) {
  expect_refused("LANG=ko_KR.UTF-8 snake", "입력이 비어 있습니다");
  expect_refused("LANG=ko_KR.UTF-8 LC_ALL=C snake", "the input is empty");
  expect_refused("LC_ALL=ko_KR.UTF-8 snake trace --lang en", "the input is empty");
  expect_refused("snake --lang=ko trace", "입력이 비어 있습니다");
}

TEST_F(Solve, WordsWrongUsageInEitherLanguage) {
  EXPECT_EQ(sh("snake solve --jsn").err,
            "snake: error: this command does not take \"--jsn\" (see \"snake solve --help\")\n");
  expect_refused("snake gen -- 7", "does not take \"7\"");
  expect_refused("snake check a.py --save", "--save needs a value");
  expect_refused("snake check a.py --save ''", "--save needs a value");
  expect_refused("snake --lang fr", "--lang takes ko or en, not \"fr\"");
  expect_refused("snake trace --play --json", "--play cannot be used with");
  expect_refused("snake --lang ko gen --seed", "--seed에는 값이 필요합니다");
  EXPECT_EQ(sh("snake gen --seed 1 --seed 2").out, sh("snake gen --seed 2").out);
}

TEST_F(Solve, HasHelpAndAVersion) {
  EXPECT_THAT(sh("snake --help").out, HasSubstr("Examples:"));
  EXPECT_EQ(sh("snake help gen").out, sh("snake gen --help").out);
  EXPECT_THAT(sh("snake --version").out, testing::MatchesRegex("snake [0-9.]+\n"));
}

using Validate = Shell;

TEST_F(Validate, ExitsByTheWorstFile) {
  put("loose.in", "2\n0\n1\n1 d");
  EXPECT_EQ(sh("snake validate examples/*.in").code, 0);
  const Ran ran = sh("snake validate loose.in examples/sample-1.in");
  EXPECT_EQ(ran.code, 1);
  EXPECT_EQ(ran.out,
            "loose.in:4: the final newline is missing\n"
            "loose.in:4: a direction must be L or D, not \"d\"\n"
            "examples/sample-1.in: valid\n");
  expect_refused("snake validate no.in", "cannot read no.in");
}

using Gen = Shell;

TEST_F(Gen, PrintsTheGameAskedFor) {
  EXPECT_EQ(sh("snake gen --seed 010").out, sh("snake gen --seed 10").out);
  EXPECT_EQ(sh("snake gen | snake validate").code, 0);
  EXPECT_THAT(sh("snake gen --size 7 --apples 48").out, testing::StartsWith("7\n48\n"));
  expect_refused("snake gen --size 2 --apples 4", "room for 3 apples");
  expect_refused("snake gen --seed -1", "--seed takes a number");
}

TEST_F(Gen, WritesTheSuiteButNotOverOtherWork) {
  EXPECT_EQ(sh("snake gen --suite s && snake gen --suite s && snake validate s/*.in").code, 0);
  EXPECT_EQ(sh("snake s/*.in").out, sh("cat s/*.out").out);
  EXPECT_EQ(sh("ls -A s | wc -l").out, "300\n");
  expect_refused("echo mine >$(ls s/150-*.out); snake gen --suite s", "already exists");
  EXPECT_EQ(sh("cat s/150-*.out").out, "mine\n");
  EXPECT_EQ(sh("snake gen --suite s --force && ! grep -r mine s").code, 0);
}

}  // namespace
}  // namespace snake
