// The programs in tests/programs/verdicts, each of a kind that is easy to judge falsely.
#include "cli/check_fixture.hpp"

namespace snake {
namespace {

struct Expected {
  std::string file;
  std::string verdict;  ///< Empty where undefined behaviour decides it.
  std::string words = {};
  int line = 0;
};

class VerdictCorpus : public Check, public testing::WithParamInterface<Expected> {};

TEST_P(VerdictCorpus, IsTheJudges) {
  const auto& [file, verdict, words, line] = GetParam();
  const Json report = checked(file, run::get_file(root / "tests/programs/verdicts" / file));
  EXPECT_TRUE(verdict.empty() || report["verdict"] == verdict) << report;
  EXPECT_THAT(notes_of(report) + report["mistakes"].dump(), HasSubstr(words));
  EXPECT_TRUE(line == 0 || std::ranges::count(report["lines"].get<std::vector<int>>(), line) == 1)
      << report;
  EXPECT_TRUE(verdict != "accepted" || !words.empty() || report["notes"].empty()) << report;
}

INSTANTIATE_TEST_SUITE_P(
    Each, VerdictCorpus,
    testing::Values(
        Expected{"annotation-not-imported.py", "runtime-error", "NameError"},
        Expected{"apple-before-wall.py", "wrong-answer"},
        Expected{"async-throws-after-print.js", "runtime-error", "async-throws-after-print.js:"},
        Expected{"board-never-cleared.c", "", "`board` on line 7", 7},
        Expected{"board-of-100.c", "", "index 100 out of bounds"},
        Expected{"clock-never-set.c", "", "`t` on line 7", 7},
        Expected{"front-of-empty-queue.cpp", "accepted", "empty container", 20},
        Expected{"global-time.cpp", "accepted"}, Expected{"pypyjit.py", "accepted", "PyPy3"},
        Expected{"recursion-then-exit.py", "accepted"},
        Expected{"set-for-list.py", "wrong-answer", "order of a set", 7},
        Expected{"slow-but-right.js", "accepted"}, Expected{"sort-nonconst-less.cpp", "accepted"},
        Expected{"unsynced-cin-and-scanf.cpp", "wrong-answer", "sync_with_stdio", 7},
        Expected{"unused-require-console-wrong.js", "wrong-answer", "apple-not-removed"},
        Expected{"unused-require-http.js", "accepted"}),
    [](const auto& test) { return replace_all(replace_all(test.param.file, "-", "_"), ".", "_"); });

TEST_F(Check, AnInputThatFailsForTheOrderOfASetFailsAsOnesOwnToo) {
  put("a.py", run::get_file(root / "tests/programs/verdicts/set-for-list.py"));
  const Json report =
      sh("echo 3 0 4 1 D 2 L 3 L 4 L | snake check --json a.py --input -").json().at(0);
  EXPECT_EQ(report["verdict"], "wrong-answer");
  EXPECT_THAT(notes_of(report), HasSubstr("order of a set"));
}

TEST_F(Check, PyPysOwnModulesWork) {
  const Json report =
      checked("a.py",
              "from __pypy__.builders import StringBuilder\nout = StringBuilder(8)\n"
              "out.append('9')\nprint(out.build())\n",
              "--input examples/sample-1.in");
  EXPECT_EQ(report["verdict"], "accepted") << report;
}

}  // namespace
}  // namespace snake
