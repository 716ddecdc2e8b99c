#include <sys/wait.h>

#include <csignal>

#include "cli/shell.hpp"

namespace snake {
namespace {

using Trace = Shell;

TEST_F(Trace, EndsWhereSolveDoes) {
  const std::vector<Json> lines =
      sh("for seed in $(seq 150); do snake gen --seed $seed >g; snake --json g; "
         "snake trace --json g | tail -1; done")
          .json();
  ASSERT_EQ(lines.size(), 300);
  for (std::size_t i = 0; i < lines.size(); i += 2) {
    const Json& last = lines[i + 1];
    EXPECT_EQ(lines[i], (Json{{"second", last["second"]},
                              {"cause", last["event"]},
                              {"cell", last["head"]},
                              {"length", last["length"]}}));
  }
}

TEST_F(Trace, RefusesWhatItCannotShow) {
  expect_refused("echo 1000000000000000000 0 0 | snake trace", "snake solve");
  expect_refused("echo 100000 0 1 99999 D | snake trace --json", "too long to show");
  expect_refused("cat examples/sample-?.in | snake trace", "holds 3 games; pick one with --game I");
  expect_refused("cat examples/sample-?.in | snake trace --game 4", "holds 3");
  EXPECT_THAT(sh("cat examples/sample-?.in | snake trace --game 2").out, HasSubstr("Answer: 21"));
  expect_refused("snake trace --mistake reads-file examples/sample-1.in", "changes no game");
  expect_refused("snake trace --mistake nope examples/sample-1.in", "snake mistakes");
  expect_refused("snake trace --play examples/sample-1.in", "needs a terminal");
}

TEST_F(Trace, ReplacesOnlyItsOwnPages) {
  const std::string trace = "snake trace examples/sample-1.in --html ";
  EXPECT_EQ(sh(trace + "a.html && " + trace + "a.html").code, 0);
  expect_refused(trace + "no/a.html", "cannot write no/a.html: no such file or folder");
  put("mine.html", "mine");
  expect_refused(trace + "mine.html", "--force");
  EXPECT_EQ(get("mine.html"), "mine");
  expect_refused("ulimit -f 4; " + trace + "mine.html --force", "cannot write mine.html");
  EXPECT_EQ(sh("ls -A; cat mine.html").out, "a.html\nexamples\nmine.html\nmine");
  EXPECT_EQ(sh(trace + "mine.html --force && cmp a.html mine.html").code, 0);
}

TEST_F(Trace, AReplacedPageKeepsItsMode) {
  const std::string trace = "snake trace examples/sample-1.in --html a.html; ";
  EXPECT_EQ(sh(trace + "chmod 604 a.html; " + trace + "stat -c %a a.html").out, "604\n");
}

TEST_F(Trace, ColoursOnlyATerminalThatWantsIt) {
  EXPECT_TRUE(Terminal(preamble() + "snake trace examples/sample-1.in").shows("\x1B[1mSecond 0:"));
  EXPECT_TRUE(Terminal(preamble() + "NO_COLOR=1 snake trace examples/sample-1.in")
                  .shows("\nSecond 0: The"));
}

TEST_F(Trace, PlaysStepsAndRestoresTheTerminal) {
  Terminal terminal(preamble() + "exec snake trace --play <examples/sample-2.in");
  ASSERT_TRUE(terminal.shows("playing at 3x"));
  EXPECT_FALSE(terminal.echoes());
  for (const auto& [keys, status] : {std::pair{"\x1B[F", "Second 21 of 21, paused"},
                                     {"\x1B[D\x1BOD", "Second 19 of 21, paused"},
                                     {"g\x1B[C", "Second 1 of 21, paused"},
                                     {"++ ", "Second 21 of 21"},
                                     {"q", "\x1B[?25h\x1B[?1049l"}}) {
    terminal.type(keys);
    EXPECT_TRUE(terminal.shows(status));
  }
  EXPECT_EQ(terminal.wait_for_status(), 0);
  EXPECT_TRUE(terminal.echoes());
}

TEST_F(Trace, RestoresTheTerminalOnASignal) {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    Terminal terminal(preamble() + "exec snake trace --play examples/longest-game.in");
    ASSERT_TRUE(terminal.shows("playing"));
    terminal.send(signal);
    EXPECT_TRUE(terminal.shows("\x1B[?25h\x1B[?1049l"));
    const int status = terminal.wait_for_status();
    EXPECT_EQ(WTERMSIG(status), signal);
    EXPECT_TRUE(terminal.echoes());
  }
}

}  // namespace
}  // namespace snake
