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

}  // namespace
}  // namespace snake
