#include <sys/wait.h>

#include <csignal>

#include "cli/check_fixture.hpp"

namespace snake {
namespace {

TEST_F(Check, AcceptsARightProgramWhateverItsName) {
  for (const std::string name : {"백준 #3190 (뱀) $(touch x) `y`.c", "-o.C", "[3190,뱀].cpp"}) {
    const Json report = checked(name, "\uFEFF" + replace_all(right("solution.c"), "\n", "\r\n"));
    EXPECT_EQ(report, (Json{{"program", name},
                            {"verdict", "accepted"},
                            {"mistakes", Json::array()},
                            {"notes", Json::array()},
                            {"passed", 150},
                            {"errors", ""},
                            {"logic_passes", false},
                            {"samples_pass", true},
                            {"lines", Json::array()},
                            {"reasons", Json::array()},
                            {"mend", nullptr},
                            {"watched", nullptr}}));
  }
}

TEST_F(CheckCorpus, AcceptsRightProgramsHoweverTheyAreSaved) {
  put("utf8/collections.py", "# -*- coding: cp949 -*-\n" + right("solution.py"));
  put("utf8/뱀.js", right("solution.js"));
  put("utf8/3190.java",
      "package 백준.gold;\n" + replace_all(right("Main.java"), "Main", "뱀_3190"));
  put("utf8/newer.cc", "#include <span>\nstd::span<int> unused;\n" + right("solution.cpp"));
  const Ran ran = sh(
      "mkdir saved; cd utf8; for f in *; do sed 's/$/\\r/' $f | iconv -t CP949 >../saved/$f; done; "
      "iconv -t UTF-16 collections.py >../saved/wide.py; cd ..; LC_ALL=C snake check --json saved");
  EXPECT_EQ(ran.code, 0) << ran.out << ran.err;
  ASSERT_EQ(ran.json().size(), 5);
  EXPECT_THAT(notes_of(ran.json()[0]),
              testing::AllOf(HasSubstr("Rename `뱀_3190`"), HasSubstr("package 백준.gold;")));
  EXPECT_THAT(notes_of(ran.json()[2]), HasSubstr("C++20"));
}

TEST_F(Check, GivesEachRunawayItsVerdict) {
  const std::string flags = "--time-limit 0.3 --input examples/sample-1.in";
  for (const auto& [body, verdict] :
       {std::pair{"for (;;);", "time-limit"},
        {"pause();", "time-limit"},
        {"for (;;) puts(\"1\");", "output-limit"},
        {"for (int i = 0; i < 100; i++) if (!fork()) break; pause();", "runtime-error"},
        {"return 3;", "runtime-error"},
        {"puts(\"3\");", "wrong-answer"},
        {"oops", "compile-error"}}) {
    const std::string source =
        std::string("#include <stdio.h>\n#include <unistd.h>\nint main() {") + body + "}";
    const Json report = checked("a.c", source, flags);
    EXPECT_EQ(report["verdict"], verdict) << body;
    EXPECT_EQ(report["mistakes"], Json::array()) << body;
  }
  EXPECT_EQ(checked("a.py", "x = b'x' * (400 << 20)",
                    "--memory-limit 100 --input examples/sample-1.in")["verdict"],
            "memory-limit");
  EXPECT_THAT(notes_of(checked("뱀.py", "print(")), HasSubstr("뱀.py"));
}

TEST_F(Check, FindsTheLineOfACrash) {
  const Json report = checked("a.c", "int* volatile p;\nint main() {\n  return *p;\n}\n");
  EXPECT_THAT(notes_of(report), HasSubstr("a.c:3: load of null pointer"));
}

TEST_F(CheckCorpus, FindsTheLineOfACrashInEveryLanguage) {
  EXPECT_THAT(notes_of(checked("a.py", "a = []\na[1]\n")), HasSubstr("a.py:2: IndexError"));
  EXPECT_THAT(notes_of(checked("a.js", "let a;\na.b;\n")), HasSubstr("a.js:2: TypeError"));
  EXPECT_THAT(
      notes_of(checked("a.java",
                       "class Main {\npublic static void main(String[] a) { a[0] = null; } }")),
      HasSubstr("a.java:2: java.lang.ArrayIndexOutOfBounds"));
  EXPECT_THAT(notes_of(checked(
                  "a.cpp", "#include <vector>\nint main() {\nreturn std::vector<int>().at(1);\n}")),
              HasSubstr("a.cpp:3: vector::_M_range_check"));
}

TEST_F(Check, SuppliesAFileOnlyInsideItsOwnFolder) {
  for (const std::string& path :
       {std::string("../../input.txt"), (folder() / "input.txt").string()}) {
    const std::string reopen = "__attribute__((constructor)) void reopen(void) { freopen(\"" +
                               path + "\", \"r\", stdin); }\n";
    const Json report = checked("a.c", right("solution.c") + reopen);
    EXPECT_EQ(report["mistakes"], Json::array({"reads-file"}));
    EXPECT_THAT(notes_of(report), HasSubstr("150"));
    EXPECT_EQ(sh("find .. -name input.txt").out, "");
  }
}

TEST_F(Check, AFileThatTheJudgeNeverOpensIsNoHabit) {
  const std::string source =
      run::get_file(root / "tests/programs/catalogue/answer-plus-one.c") +
      "#ifndef ONLINE_JUDGE\nvoid f() { freopen(\"input.txt\", \"r\", stdin); }\n#endif\n";
  EXPECT_EQ(checked("a.c", source)["mistakes"], Json::array({"answer-plus-one"}));
}

TEST_F(CheckCorpus, ExplainsAProgramThatNeedsCrlf) {
  const std::string source =
      replace_all(replace_all(right("solution.js"), "'\\n'", "'\\r\\n'"), R"("\n")", R"("\r\n")");
  const Json report = checked("a.js", source);
  EXPECT_NE(report["verdict"], "accepted");
  EXPECT_THAT(notes_of(report), HasSubstr("as on Windows"));
}

TEST_F(Check, RunsAnyCommand) {
  EXPECT_EQ(sh("snake check --json --command submission --rounds 7").json().at(0)["passed"], 157);
  put("run.sh", "sh \"$1\"");
  EXPECT_EQ(checked("my $answer;.sh", "echo $(($(submission) + 1))",
                    "--command 'sh ./run.sh {}'")["mistakes"],
            Json::array({"answer-plus-one"}));
  expect_refused("snake check --command no-such-tool", "no-such-tool");
}

TEST_F(Check, SaysWhyItCannotStart) {
  put("a.java", "");
  expect_refused("PATH=" SNAKE_BUILD " snake check a.java",
                 "sudo apt install default-jdk-headless");
  expect_refused("snake check examples/sample-1.in", "--command");
  expect_refused("snake check no.py", "cannot read no.py");
  expect_refused("mkdir empty; snake check empty", "no program in empty");
  expect_refused("snake check", "name a program");
}

TEST_F(Check, SavesTheFailingGameBesideOtherWork) {
  put("kept/a.in", "mine");
  put("a.c", "int main() {}");
  EXPECT_EQ(sh("snake check a.c --save kept --html a.html").code, 1);
  EXPECT_EQ(sh("cat kept/a.in kept/a-2.in kept/a-2.out").out, "mine2\n0\n1\n1 D\n3\n");
  EXPECT_EQ(sh(R"(grep -cF '"input":"2\n0\n1\n1 D\n"' a.html)").out, "1\n");
}

TEST_F(Check, WritesOverNoFileThatAppearsMeanwhile) {
  const std::string mine = (folder() / "mine").string();
  put("a.sh", "echo mine | tee '" + mine + ".html' '" + mine + ".in' >/dev/null; echo 3");
  const Ran ran =
      sh("mv a.sh mine.sh; snake check --input examples/sample-1.in --command sh "
         "mine.sh --save . --html mine.html");
  EXPECT_EQ(ran.code, 2);
  EXPECT_THAT(ran.err, HasSubstr("--force"));
  EXPECT_EQ(sh("cat mine.html mine.in mine-2.out").out, "mine\nmine\n9\n");
}

TEST_F(Check, TakesNoFlagForAValue) {
  expect_refused("snake check examples/wrong.py --save --json", "--save needs a value");
  for (const std::string seconds : {"' 1'", "1x", "nan", "inf", "0", "1e9"}) {
    expect_refused("snake check examples/wrong.py --time-limit " + seconds, "takes a number");
  }
}

TEST_F(Check, LeavesNothingAfterCtrlC) {
  put("slow.sh",
      "setsid sleep 100 & echo $! $$ >>'" + (folder() / "pids").string() + "'; exec sleep 100");
  Terminal terminal(preamble() + "exec snake check --wall-limit 100 --command sh slow.sh");
  ASSERT_TRUE(terminal.shows("0/150"));
  ASSERT_EQ(sh("for i in $(seq 600); do [ -s pids ] && exit; sleep 0.1; done; exit 1").code, 0);
  terminal.type("\x03");
  const int status = terminal.wait_for_status();
  EXPECT_EQ(WTERMSIG(status), SIGINT);
  EXPECT_EQ(sh("for pid in $(cat pids); do [ -e /proc/$pid ] && echo $pid; done").out, "");
  EXPECT_TRUE(left_nothing());
}

}  // namespace
}  // namespace snake
