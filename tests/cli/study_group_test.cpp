// A repository as study groups keep one: a folder a member, and many problems in each.
#include "cli/check_fixture.hpp"

namespace snake {
namespace {

class StudyGroup : public Check {
 protected:
  StudyGroup() {
    put("repo/김철수/백준/Gold/3190.\u2005뱀/뱀.py", right("solution.py"));
    put("repo/김철수/백준/Gold/3190.\u2005뱀/README.md", "# 3190\n```\nn = int(input())\n```\n");
    put("repo/lee/week3/BOJ_3190.c", right("solution.c"));
    put("repo/박/구현/snake.js", right("solution.js"));
    put("repo/최/삼성/p7.py", "# BOJ 3190\nprint(3)\n");
    for (const char* other :
         {"김철수/백준/Gold/16928.\u2005뱀과\u2005사다리\u2005게임/뱀과 사다리 게임.py",
          "lee/week3/BOJ_13190.py", "lee/week3/BOJ_31900.py", "lee/week (3190, 14503)/14503.py",
          "박/구현/snake_ladder.py", "update_readme.py", ".github/3190.py",
          "env/lib/site-packages/snake.py", "env/3190.py", "박/node_modules/snake/snake.py",
          "lee/build/3190.py"}) {
      put(std::string("repo/") + other,
          "open('" + (folder() / "ran").string() + "', 'a').write('" + other + "')\n# 3190\n");
    }
    put("repo/env/pyvenv.cfg", "");
  }

  static std::map<std::string, std::string> verdicts_in(const Ran& ran) {
    std::map<std::string, std::string> verdicts;
    for (const Json& report : ran.json()) verdicts[report["program"]] = report["verdict"];
    return verdicts;
  }

  const std::string check_ = "snake check --input examples/sample-1.in ";
};

TEST_F(StudyGroup, FindRunsNoOtherFile) {
  const Ran ran = sh(check_ + "--find --json repo");
  EXPECT_EQ(verdicts_in(ran), (std::map<std::string, std::string>{
                                  {"repo/김철수/백준/Gold/3190.\u2005뱀/뱀.py", "accepted"},
                                  {"repo/lee/week3/BOJ_3190.c", "accepted"},
                                  {"repo/박/구현/snake.js", "accepted"},
                                  {"repo/최/삼성/p7.py", "wrong-answer"}}));
  EXPECT_EQ(ran.code, 1);
  EXPECT_EQ(sh("cat ran").out, "");
}

TEST_F(StudyGroup, APlainFolderIsJudgedWholeAfterASuggestion) {
  const Ran ran = sh(check_ + "--json repo/박/구현");
  EXPECT_EQ(ran.json().size(), 2);
  EXPECT_THAT(ran.err, HasSubstr("--find"));
}

TEST_F(StudyGroup, NobodyIsDropped) {
  put("few/go/3190.go", "package main");
  put("few/java/3190.java", "");
  put("few/post/3190.md", "```\nn = int(input())\n```\n");
  put("few/python/3190.py", "print(9)");
  const Ran ran =
      sh("ln -s loop few/loop; mkdir few/up; ln -s .. few/up/again; mkdir bin; "
         "ln -s \"$(python3 -c 'import sys; print(sys.executable)')\" bin/python3; "
         "PATH=$PWD/bin:" SNAKE_BUILD " " +
         check_ + "--find --json few");
  EXPECT_EQ(ran.code, 2);
  const std::vector<Json> reports = ran.json();
  const std::vector<std::string> causes = {"--build", "javac", "loop", "code alone", "[]", "loop"};
  ASSERT_EQ(reports.size(), causes.size()) << ran.out;
  for (std::size_t i = 0; i < causes.size(); ++i) {
    EXPECT_EQ(reports[i]["verdict"], i == 4 ? "accepted" : "not-judged") << reports[i];
    EXPECT_THAT(notes_of(reports[i]), HasSubstr(causes[i]));
  }
}

TEST_F(StudyGroup, AnUnreadableFolderGetsARow) {
  // Without its privileges, even root is refused.
  const Ran ran =
      sh("mkdir repo/locked; chmod 0 repo/locked; rm -r repo/{김철수,lee,박}; "
         "[ $UID != 0 ] || as='setpriv --bounding-set=-all'; $as " +
         check_ + "--find --json repo; code=$?; chmod 700 repo/locked; exit $code");
  EXPECT_EQ(ran.code, 2);
  EXPECT_EQ(verdicts_in(ran),
            (std::map<std::string, std::string>{{"repo/locked", "not-judged"},
                                                {"repo/최/삼성/p7.py", "wrong-answer"}}));
}

TEST_F(StudyGroup, MarkdownAndSavedFilesShowWhoseEachFailureIs) {
  put("two/kim/3190.py", "print(3)");
  put("two/이/3190.py", "\n[][1]");
  const Ran ran = sh(check_ + "--find --markdown --save kept two");
  EXPECT_EQ(ran.code, 1);
  EXPECT_THAT(ran.out, testing::ContainsRegex("\n\\| `two/이/3190.py` \\|[^\n]*IndexError"));
  EXPECT_THAT(ran.out, HasSubstr("<details><summary><code>two/kim/3190.py"));
  EXPECT_EQ(sh("cd kept; ls; cat kim-3190.out").out,
            "kim-3190.in\nkim-3190.out\n이-3190.in\n이-3190.out\n9\n");
}

TEST_F(StudyGroup, FindJudgesDecoratedTitlesAndListsNearMisses) {
  const std::vector<std::string> judged = {
      "[G4] 뱀.py",    "a/Gold IV. Snake/Main.py",  "b/Q11_뱀.py",     "c/뱀(다른 풀이).py",
      "d/뱀재풀이.py", "e/\u1107\u1162\u11B7_2.py", "백준_뱀_골드4.py"};
  const std::vector<std::string> near = {"1225_뱀.py", "3주차 (뱀, 큐)/kim.py", "snake_case.py",
                                         "뱀 게임.py"};
  const std::vector<std::string> others = {"10875. 뱀/뱀.py", "10875_뱀.py", "뱀과 사다리.py",
                                           "뱀_input.txt"};
  std::map<std::string, std::string> verdicts;
  for (const auto& names : {judged, near, others}) {
    for (const std::string& name : names) put("names/" + name, "print(9)");
  }
  for (const std::string& name : judged) verdicts["names/" + name] = "accepted";
  std::string listed;
  for (const std::string& name : near) listed += "  names/" + name + '\n';

  const Ran ran = sh(check_ + "--find --json names");
  EXPECT_EQ(ran.code, 0);
  EXPECT_EQ(verdicts_in(ran), verdicts);
  EXPECT_THAT(ran.err, testing::EndsWith("first comment.\n" + listed));
}

TEST_F(StudyGroup, ARowSaysThatTheLogicPassesAndWhatToRemove) {
  put("habit/3190.py", "import sys\nsys.stdin = open('input.txt')\n" + right("solution.py"));
  const Ran ran = sh("COLUMNS=300 snake check habit");
  EXPECT_EQ(ran.code, 1);
  EXPECT_THAT(
      ran.out,
      HasSubstr("Runtime error  It reads its input from a file (reads-file). Read standard input"));
  EXPECT_THAT(ran.out, HasSubstr("the logic passed 150 games."));
  EXPECT_THAT(ran.out, HasSubstr("0 of 1 accepted. In 1 more, the logic passes"));
}

TEST_F(StudyGroup, JsonSaysWhetherOnlyAHabitFails) {
  put("habit/a.py", "print('answer:', 9)");
  put("habit/b.py", "print('answer:', 8)");
  put("habit/c.py", "print(9)");
  const std::vector<Json> reports = sh(check_ + "--json habit").json();
  ASSERT_EQ(reports.size(), 3);
  EXPECT_EQ(reports[0]["verdict"], "wrong-answer");
  EXPECT_EQ(reports[0]["logic_passes"], true);
  EXPECT_EQ(reports[1]["logic_passes"], false);
  EXPECT_EQ(reports[2]["logic_passes"], false);
}

TEST_F(StudyGroup, AnAcceptedRowShowsASanitizersFinding) {
  put("lucky/3190.c",
      "#include <stdio.h>\nint a[2], n;\nint main(void) {\n  scanf(\"%d\", &n);\n"
      "  volatile int x = a[n];\n  puts(\"9\");\n}\n");
  const Ran ran = sh(check_ + "--markdown lucky");
  EXPECT_EQ(ran.code, 0);
  EXPECT_THAT(ran.out, testing::ContainsRegex("Accepted[^\n]*3190.c:5: index 6 out of bounds"));
}

TEST_F(StudyGroup, ANameTooLongToSaveIsCut) {
  std::string deep = "deep";
  for (int depth = 0; depth < 40; ++depth) deep += "/\u1107\u1162\u11A8";
  put(deep + "/3190.py", "print(3)");
  EXPECT_EQ(sh(check_ + "--find --save kept deep").code, 1);
  EXPECT_EQ(sh("cat kept/*.out").out, "9\n");
}

TEST_F(StudyGroup, AFailedSaveLosesNoRow) {
  put("two/kim.py", "print(3)");
  put("two/lee.py", "print(9)");
  put("kept", "a file, where a folder is wanted");
  const Ran ran = sh(check_ + "--save kept two");
  EXPECT_EQ(ran.code, 2);
  EXPECT_THAT(ran.out, testing::AllOf(HasSubstr("kim.py"), HasSubstr("1 of 2 accepted")));
  EXPECT_THAT(ran.err, HasSubstr("kept"));
}

TEST_F(StudyGroup, TheManualsWorkflowPassesFromAForkAndWithNoSolutionYet) {
  const std::string manual = run::get_file(root / "docs/study-groups.md");
  const std::string workflow = manual.substr(manual.find("```yaml"));
  EXPECT_THAT(workflow, Not(HasSubstr("${{")));  // A fork's pull request gets no variables.
  const std::string runner = ".snake/scripts/run";
  const std::string arguments(line_of(workflow.substr(workflow.find(runner) + runner.size()), 1));
  put("new/snake_case.py", "");
  EXPECT_EQ(sh("cd new; GITHUB_STEP_SUMMARY=../summary; snake " + arguments).code, 0);
  EXPECT_THAT(get("summary"), HasSubstr("There is no solution yet."));
  EXPECT_THAT(get("summary"), HasSubstr("\n- `./snake_case.py`\n"));
  expect_refused("snake check --find new", "no solution in new");
}

}  // namespace
}  // namespace snake
