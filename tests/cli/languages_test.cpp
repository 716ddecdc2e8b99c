// What compiles is what the judge compiled, and a refusal says why.
#include "cli/check_fixture.hpp"

namespace snake {
namespace {

using testing::AllOf;

class Languages : public Check {
 protected:
  /// On one game, whose answer is 9.
  Json tried(const std::string& name, const std::string& source) {
    return checked(name, source, "--input examples/sample-1.in");
  }

  std::string notes_on_accepted(const std::string& name, const std::string& source) {
    const Json report = tried(name, source);
    EXPECT_EQ(report["verdict"], "accepted") << source << report;
    return notes_of(report);
  }

  std::string notes_on_refused(const std::string& name, const std::string& source) {
    const Json report = tried(name, source);
    EXPECT_EQ(report["verdict"], "compile-error") << source << report;
    return notes_of(report);
  }
};

using LanguagesCorpus = Languages;
using KotlinAndRust = Languages;

TEST_F(Languages, OldCBuildsAndNarrowingCppDoesNot) {
  EXPECT_EQ(notes_on_accepted("a.c", "main() { int* p = 0L + 0; printf(\"9\"); }"), "[]");
  EXPECT_THAT(notes_on_refused("a.cpp", "int main() { char c[] = {300}; }"),
              HasSubstr("narrowing"));
}

TEST_F(LanguagesCorpus, OtherDialectsOfCppRunWithANote) {
  const std::string prints = "int main() { __builtin_puts(\"9\"); }";
  EXPECT_THAT(notes_on_accepted("a.cpp",
                                "#include <array>\nusing namespace std;\n"
                                "int size;\nint f() { return size; }\n" +
                                    prints),
              HasSubstr("C++14"));
  const std::string newer = "template <class T> concept Any = true;\n";
  EXPECT_THAT(notes_on_accepted("a.cpp", newer + prints), HasSubstr("C++20"));
  EXPECT_THAT(notes_on_refused("a.cpp", newer + "int main() { oops; }"),
              AllOf(HasSubstr("oops"), Not(HasSubstr("concept"))));
}

TEST_F(Languages, AnEsModuleRunsWithANoteOrGetsItsOwnError) {
  const std::string imports = "import fs from 'fs';\n";
  EXPECT_THAT(notes_on_accepted("a.js", imports + "console.log(9);"), HasSubstr("ES module"));
  const Json report = tried("a.js", imports + "let a = (;\n");
  EXPECT_EQ(report["lines"], Json::array({2}));
  EXPECT_THAT(notes_of(report),
              AllOf(HasSubstr("Unexpected token"), Not(HasSubstr("node:internal"))));
}

TEST_F(LanguagesCorpus, NodeMayReadStandardInputByARelativePath) {
  for (const std::string path : {"./dev/stdin", "dev/stdin"}) {
    const Json report = checked("a.js", replace_all(right("solution.js"), "/dev/stdin", path));
    EXPECT_EQ(report["verdict"], "accepted") << report;
  }
}

TEST_F(LanguagesCorpus, NewerJavaRunsWithANote) {
  for (const char* source : {"void main() { IO.println(List.of(9).get(0)); }",
                             "public class Main { void main() { System.out.println(9); } }"}) {
    EXPECT_THAT(notes_on_accepted("a.java", source), HasSubstr("Java"));
  }
}

TEST_F(Languages, PythonsSourceIsNotChanged) {
  EXPECT_EQ(notes_on_accepted("a.py", "mark = '#'; encoding = 9\nprint(encoding)\n"), "[]");
}

TEST_F(Languages, ACompileErrorNamesTheHabitBehindIt) {
  for (const auto& [name, source] : {std::pair{"a.c", "int main() {\n\u00A0 return 0;\n}"},
                                     {"a.py", "if 1:\n\u00A0 print(9)\n"}}) {
    const Json report = tried(name, source);
    EXPECT_THAT(notes_of(report), HasSubstr("invisible character (U+00A0)"));
    EXPECT_EQ(report["lines"], Json::array({2}));
  }
  EXPECT_THAT(notes_of(tried("a.js", "```js\nconsole.log(9);\n```\n")), HasSubstr("fence"));
  EXPECT_THAT(notes_on_refused("a.c", "#include <cstdio>\nint main() {}"), HasSubstr(".cpp"));
  put("board.h", "");
  EXPECT_THAT(notes_on_refused("a.c", "#include \"board.h\"\nint main() {}"),
              HasSubstr("one file"));
  EXPECT_THAT(notes_on_refused("a.c", "int solution() { return 9; }"), HasSubstr("no `main`"));
}

TEST_F(LanguagesCorpus, JavaThatNeedsASiblingOrHasNoMainIsTold) {
  put("Cell.java", "class Cell {}");
  EXPECT_THAT(notes_on_refused("a.java", "class Main { Cell head; }"), HasSubstr("Cell.java"));
  EXPECT_THAT(notes_of(tried("a.java", "class Solution {}")), HasSubstr("no `main`"));
}

TEST_F(Languages, AnUnknownFileIsToldWhatFitsIt) {
  expect_refused("touch a.go; snake check a.go", "--build");
  expect_refused("touch a.ipynb; snake check a.ipynb", "code alone");
}

TEST_F(Languages, AnAcceptedProgramsMisuseOfMemoryIsANoteWithItsLine) {
  const Json report = tried("a.c",
                            "int a[2], b[9]; volatile int i = 2;\nint main() {\n"
                            "  volatile int past = a[i];\n  __builtin_puts(\"9\");\n}");
  EXPECT_EQ(report["verdict"], "accepted");
  EXPECT_EQ(report["lines"], Json::array({3}));
}

TEST_F(Languages, AThreadsExceptionIsShownWithItsLine) {
  const Json report =
      tried("a.py", "import threading\ndef f():\n  [][1]\nthreading.Thread(target=f).start()\n");
  EXPECT_THAT(notes_of(report), HasSubstr("a.py:3: IndexError"));
}

TEST_F(KotlinAndRust, RightProgramsAreAccepted) {
  const Ran ran =
      sh("snake check --json '" + (root / "tests/programs/right-kotlin-rust").string() + "'");
  EXPECT_EQ(ran.code, 0) << ran.out << ran.err;
  EXPECT_EQ(ran.json().size(), 2);
}

TEST_F(KotlinAndRust, ErrorsHaveTheirLines) {
  for (const auto& [name, source, verdict, cause] :
       {std::tuple{"a.rs", "fn main() {\n  oops();\n}", "compile-error", "oops"},
        {"a.rs", "fn main() {\n  print!(\"{}\", vec![1][1]);\n}", "runtime-error", "out of bounds"},
        {"a.kt", "fun main() {\n  oops()\n}", "compile-error", "oops"},
        {"a.kt", "fun main() {\n  print(IntArray(1)[1])\n}", "runtime-error", "OutOfBounds"}}) {
    const Json report = tried(name, source);
    EXPECT_EQ(report["verdict"], verdict) << report;
    EXPECT_EQ(report["lines"], Json::array({2})) << report;
    EXPECT_THAT(notes_of(report), HasSubstr(cause));
  }
}

}  // namespace
}  // namespace snake
