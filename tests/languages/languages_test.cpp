#include <gmock/gmock.h>

#include "languages/build.hpp"
#include "languages/java_copy.hpp"
#include "languages/reply.hpp"
#include "source/input_files.hpp"

namespace snake {
namespace {

using rows::prepare_java;
using testing::ElementsAre;
using testing::IsEmpty;

/// The reply to a run that failed with these words.
Reply failed_with(const std::string& errors, const std::string& name) {
  std::string text;
  for (int line = 0; line < 20; ++line) text += "code\n";
  return reply_to({.exit_code = 1, .errors = errors, .folder = "/run", .copy_name = name},
                  *language_of(name), {name, text});
}

InputFiles find_local_files(const std::string& source, const std::string& errors,
                            const std::string& name) {
  return find_input_files({name, source, language_of(name)->syntax},
                          failed_with(errors, name).missing_files);
}

TEST(JavaSource, FindsTheNamesPastCommentsAndLiterals) {
  const Copy copy = prepare_java(R"(
    /* public class No { */ package 백준 . gold;
    class Pair { public int x; char c = '{'; String s = "class Not { \" void main("; }
    public final class 뱀 { // }
      static Object record = Pair.class;
      static class Inner { public static void main(String[] a) {} }
    })");
  EXPECT_EQ(std::tie(copy.name, copy.main_class), std::tuple("뱀.java", "백준.gold.뱀$Inner"));
}

TEST(JavaSource, PrefersMain) {
  const std::string body = " { public static void main(String[] a) {} } ";
  EXPECT_EQ(prepare_java("class Test" + body + "class Main" + body).main_class, "Main");
  EXPECT_EQ(prepare_java("class Test" + body + "public class B" + body).main_class, "B");
  EXPECT_EQ(prepare_java("package").main_class, "Main");
}

TEST(InputFiles, FindsInputFilesOnly) {
  for (const auto& [source, name] : std::vector<std::pair<std::string, std::string>>{
           {R"(freopen("src/input.txt", "r", stdin); freopen("out.txt", "w", stdout);)",
            "src/input.txt"},
           {"sys.stdin = open('../../input.txt')", "../../input.txt"},
           {R"(new FileInputStream("res\\3190"))", "res\\3190"},
           {"fs.readFileSync(__dirname + '/in.txt')", "in.txt"}}) {
    EXPECT_THAT(find_local_files(source, "", "a.py").names, ElementsAre(name));
  }
  EXPECT_THAT(find_local_files("readFileSync('/dev/stdin').split('\\n')", "", "a.js").names,
              IsEmpty());
  EXPECT_THAT(
      find_local_files("", "FileNotFoundError: [Errno 2] No such file or directory: './3190.txt'",
                       "a.py")
          .names,
      ElementsAre("./3190.txt"));
}

TEST(InputFiles, AFolderOfAnotherNameIsNoFile) {
  EXPECT_THAT(find_local_files("Path('./data'), open('data/1.txt'), open('dat')", "", "a.py").names,
              ElementsAre("dat", "data/1.txt"));
}

TEST(InputFiles, NeverLeadsOutside) {
  for (const std::string path :
       {"/home/me/input.txt", "../../../../../../x.txt", "a/../../../../../../x.txt"}) {
    const InputFiles files = find_local_files("open('" + path + "')",
                                              "No such file or directory: '" + path + "'", "a.py");
    EXPECT_THAT(files.names, ElementsAre("input.txt"));
    EXPECT_EQ(files.source, "open('input.txt')");
  }
}

TEST(Build, ReportsTheErrorOfANewerDialectThatGetsFurther) {
  const auto errors_with = [](int older_line, int newer_line) {
    const Compiler compile = [&](const Language&, const Attempt& attempt, const Copy& copy) {
      const int other_line = attempt.is_newer ? newer_line : older_line;
      return copy.name + ':' + std::to_string(attempt.advice ? other_line : 5) + ": error: no";
    };
    return build_source(*language_of("mine.cpp"), {"mine.cpp", ""}, compile).errors;
  };
  EXPECT_EQ(errors_with(9, 5), "mine.cpp:5: error: no");
  EXPECT_EQ(errors_with(1, 7), "mine.cpp:7: error: no");
}

TEST(Crash, IsFoundInTheUsersOwnFile) {
  const auto found = [](const std::string& errors, const std::string& name) {
    const Crash crash = failed_with(errors, name).crash.value_or(Crash{-1});
    return std::to_string(crash.line) + ' ' + crash.cause;
  };
  EXPECT_EQ(found("  File \"./main.py\", line 9, in <module>\n  File \"./main.py\", line 4, in f\n"
                  "  File \"/lib/x.py\", line 70\nKeyError: 3\n",
                  "main.py"),
            "4 KeyError: 3");
  EXPECT_EQ(found("Exception in thread \"main\" java.lang.Oops\n\tat X.y(X.java:5)\n"
                  "\tat Main.f(Main.java:7)\n\tat Main.main(Main.java:2)\n",
                  "Main.java"),
            "7 java.lang.Oops");
  EXPECT_EQ(
      found("==1==ERROR: AddressSanitizer: SEGV on unknown address 0x0\n #0 in main /t/main.c:12\n",
            "main.c"),
      "12 SEGV");
  EXPECT_EQ(found("Exception in thread \"main\" java.lang.ExceptionInInitializerError\n"
                  "Caused by: java.lang.Oops: 7\n\tat Main.<clinit>(Main.java:3)\n",
                  "Main.java"),
            "3 java.lang.Oops: 7");
  EXPECT_EQ(found("Killed\n", "main.c"), "0 ");
}

}  // namespace
}  // namespace snake
