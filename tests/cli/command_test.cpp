// --command and --build.
#include "cli/check_fixture.hpp"

namespace snake {
namespace {

class UsersCommand : public Check {
 protected:
  UsersCommand() { put("wrong.c", "int main() { __builtin_puts(\"7\"); }"); }

  /// On one game, whose answer is 9.
  std::string verdict_of(const std::string& arguments) {
    const Ran ran = sh("snake check --json --input examples/sample-1.in " + arguments);
    return ran.out.empty() ? ran.err : ran.json().at(0)["verdict"].get<std::string>();
  }
};

TEST_F(UsersCommand, NeitherRunsNorReplacesTheUsersOldBuild) {
  sh("cp \"$(command -v submission)\" a.out; echo mine >old.out");
  EXPECT_EQ(verdict_of("--command 'gcc {} && ./a.out' wrong.c"), "wrong-answer");
  EXPECT_EQ(verdict_of("--build 'gcc {}' --command ./a.out wrong.c"), "wrong-answer");
  EXPECT_EQ(verdict_of("--command 'gcc {} -o old.out && ./old.out' wrong.c"), "wrong-answer");
  EXPECT_EQ(sh("cat old.out; cmp a.out \"$(command -v submission)\"").out, "mine\n");
}

TEST_F(UsersCommand, WritesNothingInTheUsersFolderHoweverLarge) {
  for (const std::string fill : {"true", "touch $(seq 200)"}) {
    const std::string before = sh(fill + "; ls -R").out;
    EXPECT_EQ(
        verdict_of("--build 'mkdir x; gcc {} -o x/made; mv x/made .' --command ./made wrong.c"),
        "wrong-answer");
    EXPECT_EQ(sh("ls -R").out, before);
  }
}

TEST_F(UsersCommand, FindsTheFilesThatItNamesAndWhatTheyImport) {
  put("tools/run.sh", R"sh(. "$(dirname "$0")/library.sh")sh");
  put("tools/library.sh", "submission");
  EXPECT_EQ(verdict_of("--command 'sh tools/run.sh {}' wrong.c"), "accepted");
  sh("chmod +x tools/run.sh");
  EXPECT_EQ(verdict_of("--command 'tools/run.sh {}' wrong.c"), "accepted");
  // With the temporary folder inside the folder that is copied.
  EXPECT_EQ(sh("cd tools; TMPDIR=. snake check --input ../examples/sample-1.in "
               "--command 'cd . && sh' run.sh && ls")
                .code,
            0);
}

TEST_F(UsersCommand, BuildsOnceAndOutsideTheLimits) {
  put("any.xyz", "");
  const std::string count = "echo >>" + (folder() / "builds").string();
  const Ran ran =
      sh("snake check --json --jobs 8 --memory-limit 16 any.xyz --command ./made "
         "--build '" +
         count +
         "; head -c 40M /dev/zero | tail >/dev/null; "
         "cp $(command -v submission) made'");
  EXPECT_EQ(ran.code, 0) << ran.out << ran.err;
  EXPECT_EQ(get("builds"), "\n");
}

TEST_F(UsersCommand, ABuildThatFailsIsACompileErrorOnlyWithAReason) {
  const std::string flags = "--build 'gcc {}' --command ./a.out";
  const Json report = checked("a.c", "int main() {\n  oops;\n}", flags);
  EXPECT_EQ(report["verdict"], "compile-error");
  EXPECT_THAT(notes_of(report), HasSubstr("oops"));
  expect_refused("snake check --build false --command true a.c", "--build");
  expect_refused("snake check --build no-such-tool --command true a.c", "no-such-tool");
  expect_refused("snake check --build true a.c", "needs --command");
}

}  // namespace
}  // namespace snake
