// Watching real processes, under each language's own debugger.
#include <map>
#include <set>
#include <sstream>

#include "cli/check_fixture.hpp"
#include "source/tokens.hpp"

namespace snake {
namespace {

class Watch : public Check {
 protected:
  /// The line of a source that holds `part`.
  static int line_with(const std::string& source, const std::string& part) {
    return line_of_token(source, std::string_view(source).substr(source.find(part)));
  }

  /// The head's cells as the program's own TRUTH statements print them.
  Json true_path(const std::filesystem::path& file, const std::string& input) {
    const std::map<std::string, std::string> commands = {
        {".py", "python3 Main.py"},
        {".js", "node Main.js"},
        {".java", "sh -c 'javac Main.java && java Main'"},
        {".c", "sh -c 'gcc -w Main.c && ./a.out'"},
        {".cpp", "sh -c 'g++ -w Main.cpp && ./a.out'"}};
    const std::string source = run::get_file(file);
    put("Main" + file.extension().string(),
        replace_all(replace_all(source, "#TRUTH ", ""), "//TRUTH ", ""));
    put("input", input);
    // One that hangs is ended when `head` has had enough, or by the time-out.
    std::istringstream cells(sh("timeout 30 " + commands.at(file.extension()) +
                                " <input 2>&1 | grep --line-buffered ^@ | head -200")
                                 .out);
    Json path = Json::array();
    std::string mark;
    for (int row = 0, column = 0; cells >> mark >> row >> column;) path.push_back({row, column});
    return path;
  }
};

using WatchCorpus = Watch;

TEST_F(Watch, TellsEachKindWithItsSecondPathAndLine) {
  struct Fault {
    std::string was, is, kind;
    int second;
    Json path;
  };
  const std::string source = right("solution.py");
  for (const auto& [was, is, kind, second, path] :
       std::vector<Fault>{{"= right, -down", "= -right, down", "moves-elsewhere", 2,
                           Json::parse("[[1,1],[1,2],[0,2]]")},
                          {"1 <= row <= size", "1 <= row < size", "stops-early", 2,
                           Json::parse("[[1,1],[1,2],[2,2]]")},
                          {"1 <= row <= size", "1 <= row <= size + 1", "plays-on", 3,
                           Json::parse("[[1,1],[1,2],[2,2],[3,2],[4,2]]")},
                          {"return second", "return second * 2", "prints-wrong", 3,
                           Json::parse("[[1,1],[1,2],[2,2],[3,2]]")}}) {
    const Json report = checked("a.py", replace_all(source, was, is));
    EXPECT_EQ(report["watched"], (Json{{"kind", kind}, {"second", second}, {"path", path}})) << is;
    EXPECT_THAT(report["lines"].get<std::vector<int>>(), Contains(line_with(source, was))) << is;
  }
  const Json report = checked("a.py", replace_all(source, "apples.remove(head)", "len(apples)"));
  EXPECT_EQ(report["watched"]["kind"], "wrong-body");
  EXPECT_THAT(report["lines"].get<std::vector<int>>(),
              Contains(line_with(source, "apples.remove")));
}

TEST_F(Watch, ShowsTheLineThatAHangRepeats) {
  const std::string source = replace_all(
      right("solution.cpp"), "    snake.push_front(head);\n",
      "    for (volatile bool spin = second == 2; spin;) {}\n    snake.push_front(head);\n");
  const Json report = checked("a.cpp", source, "--time-limit 0.2 --shrink-time 0");
  EXPECT_EQ(report["verdict"], "time-limit");
  EXPECT_EQ(report["lines"][0], line_with(source, "spin"));
}

TEST_F(Watch, ShowsTheWallTestBeforeTheLookupThatCrashes) {
  std::string source = replace_all(right("solution.py"), "row <= size", "row <= size + 1");
  source =
      replace_all(source, "snake.append(head)", "snake.append((range(size + 1)[row], column))");
  const Json report = checked("a.py", source);
  EXPECT_EQ(report["verdict"], "runtime-error");
  EXPECT_EQ(report["watched"]["kind"], "plays-on");
  EXPECT_EQ(report["lines"][0], line_with(source, "row <= size"));
  EXPECT_EQ(report["lines"][1], line_with(source, "snake.append"));
}

TEST_F(WatchCorpus, ShowsTheLineThatAHangRepeatsInJava) {
  const std::string source =
      replace_all(run::get_file(root / "tests/programs/watched/ate-flag-never-reset.java"),
                  "            if (board[i][j] == 1) ate = true;",
                  "            while (board[i][j] == 1) ate = true;");
  const Json report = checked("Main.java", source, "--time-limit 1 --shrink-time 0");
  EXPECT_EQ(report["verdict"], "time-limit");
  EXPECT_EQ(report["lines"][0], line_with(source, "ate = true"));
}

TEST_F(Watch, SaysWhatToInstallWithoutItsDebugger) {
  put("a.c", run::get_file(root / "tests/programs/catalogue/answer-plus-one.c"));
  const Json report = sh("mkdir bin; for tool in gcc as ld iconv snake; do ln -s \"$(command -v "
                         "$tool)\" bin; done; "
                         "PATH=$PWD/bin snake check --json a.c")
                          .json()
                          .at(0);
  EXPECT_EQ(report["mistakes"], Json::array({"answer-plus-one"}));
  EXPECT_EQ(report["watched"], nullptr);
  EXPECT_THAT(notes_of(report), HasSubstr("sudo apt install gdb"));
}

TEST_F(Watch, AReportFitsTheScreenInBothLanguages) {
  put("a.py", replace_all(right("solution.py"), "apples.remove(head)",
                          "print(second, file=__import__('sys').stderr)"));
  for (const std::string arguments :
       {"examples/wrong.py", "examples/wrong.py --lang ko", "a.py", "a.py --lang ko"}) {
    const std::string report = sh("snake check " + arguments).out;
    EXPECT_THAT(lines_of(report).size(), testing::AllOf(testing::Ge(12), testing::Le(23)))
        << report;
    EXPECT_LE(std::stoi(sh("snake check " + arguments + " | wc -L").out), 80) << report;
  }
}

/// Their snakes are followed, but the marked line is not among the three that are shown.
const std::set<std::string> known_misses = {"game-stops-at-last-turn",
                                            "last-loop-keeps-the-old-head",
                                            "rotation-overwrites-component",
                                            "splice-drops-all-later-apples",
                                            "start-cell-not-marked",
                                            "switch-case-falls-through",
                                            "tail-follows-the-heads-direction",
                                            "turn-time-stored-in-char"};

TEST_F(WatchCorpus, FindsTheTruePathAndTheFaultyLine) {
  const std::vector<Json> reports =
      sh("snake check --json '" + (root / "tests/programs/watched").string() + "'").json();
  ASSERT_GE(reports.size(), 50);
  for (const Json& report : reports) {
    const std::filesystem::path file = report["program"].get<std::string>();
    const std::string source = run::get_file(file);
    const auto is_marked = [&](int line) { return line_of(source, line).ends_with("FAULT"); };
    // A mend shows that its line will do as well as the marked one.
    EXPECT_TRUE(std::ranges::any_of(report["lines"].get<std::vector<int>>(), is_marked) ||
                !report["mend"].is_null() || known_misses.contains(file.stem()))
        << file;
    EXPECT_FALSE(report["watched"].is_null()) << file;
    if (report["watched"].is_null()) continue;
    const Json& path = report["watched"]["path"];
    Json truth = true_path(file, report["input"]);
    while (truth.size() > path.size()) truth.erase(truth.size() - 1);
    EXPECT_EQ(path, truth) << file;
  }
}

}  // namespace
}  // namespace snake
