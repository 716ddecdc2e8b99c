// Each program in tests/programs/reports gets what the comment at its top asks for.
#include "cli/check_fixture.hpp"

namespace snake {
namespace {

using testing::Not;

struct Wanted {
  std::string file;
  /// Lines that must be shown, each with a part of its reason. The first must come first.
  std::vector<std::pair<int, std::string>> lines;
  std::string said = {};
  std::string unsaid = "\n\n\n";
};

class ReportsCorpus : public Check, public testing::WithParamInterface<Wanted> {};

TEST_P(ReportsCorpus, SaysWhatIsWanted) {
  const auto& [file, lines, said, unsaid] = GetParam();
  const Json report = checked(file, run::get_file(root / "tests/programs/reports" / file));
  const auto shown = report["lines"].get<std::vector<int>>();
  ASSERT_EQ(report["reasons"].size(), shown.size());
  ASSERT_EQ(shown.empty(), lines.empty()) << report;
  for (const auto& [line, reason] : lines) {
    EXPECT_EQ(shown.front(), lines.front().first) << report;
    const std::size_t place = std::ranges::find(shown, line) - shown.begin();
    ASSERT_LT(place, shown.size()) << line << ' ' << report;
    EXPECT_THAT(report["reasons"][place].get<std::string>(), HasSubstr(reason));
  }
  EXPECT_THAT(notes_of(report), HasSubstr(said));
  EXPECT_THAT(notes_of(report), Not(HasSubstr(unsaid)));
}

INSTANTIATE_TEST_SUITE_P(
    , ReportsCorpus,
    testing::ValuesIn(std::vector<Wanted>{
        {"break-leaves-inner-loop.cpp",
         {{21, "only the loop on line 19"}, {20, "true, yet the game goes on"}},
         "",
         "body-ignored"},
        {"crash-line-stale-values.py", {{20, "Without this statement"}, {19, "`orders` is empty"}}},
        {"edit-line-not-shown.py", {{23, "every game passes"}}, "goes to (1, 2)"},
        {"hang-guard-not-shown.py", {{11, "kept line 15 from running. Here `orders` is []"}}},
        {"index-past-turns.cpp",
         {{24, "`due` is 3, but the length of `plan` is 3"}},
         "",
         "Assertion"},
        {"input-never-read.py", {}, "never reads its input, and printed 9 for every game", "turn"},
        {"input-read-out-of-order.c", {{9, ""}}, "L = 2, but your `turns` holds 1", "Second"},
        {"last-leg-capped.c", {{16, "`side * side`"}}},
        {"loop-runs-out.py", {{11, "ran out of turns after second 1"}}, "must move on"},
        {"name-lost-after-partial-fix.py",
         {{18, "found the apple on (1, 2)"}},
         "(1, 2) was already eaten"},
        {"name-of-a-library-function.cpp",
         {{3, ""}},
         "already uses the name `time`",
         "included from"},
        {"not-followed.py",
         {{13, ""}, {18, "`seen[1][2]` is True, set here"}},
         "right as far as (1, 2)"},
        {"phantom-second-cell.py", {{14, "`row` is 1, `size` is 2, `col` is 2"}}},
        {"stray-print-not-located.py", {{17, "besides the answer"}}},
        {"test-never-made.java", {{20, "`next` is 1"}}, "`cell` goes to (2, 1)"},
        {"values-of-next-second.cpp", {{5, "start cell"}, {34, "`toRow` is 1, `toCol` is 1"}}},
        {"vary-hides-cause.cpp",
         {{20, "besides the answer"}, {25, "`face` is -1, set here"}},
         "",
         "never set"}}),
    [](const auto& wanted) {
      return replace_all(wanted.param.file.substr(0, wanted.param.file.find('.')), "-", "_");
    });

using Orientation = Check;

TEST_F(Orientation, ASnakeThatSetsOutDownwardsIsNotDrawnGoingRight) {
  const Json report = checked("a.py", R"(n = int(input())
grid = [[0] * n for _ in range(n)]
for _ in range(int(input())):
    a, b = map(int, input().split())
    grid[a - 1][b - 1] = 1
turns = dict(input().split() for _ in range(int(input())))
steps = [(1, 0), (0, 1), (-1, 0), (0, -1)]
row, col, way, clock, body = 1, 1, 0, 0, [(1, 1)]
while True:
    clock += 1
    row += steps[way][0]
    col += steps[way][1]
    if not (1 <= row <= n and 1 <= col <= n) or (row, col) in body:
        break
    body.append((row, col))
    if grid[row - 1][col - 1] == 0:
        body.pop(0)
    grid[row - 1][col - 1] = 0
    if str(clock) in turns:
        way = (way + (1 if turns[str(clock)] == "D" else 3)) % 4
print(clock)
)");
  EXPECT_EQ(report["watched"]["path"][1].dump(), "[2,1]") << report;
  EXPECT_THAT(notes_of(report), HasSubstr("disagree on which index is the row"));
}

TEST_F(Orientation, ASnakeThatWaitsAtAnAppleUntilItTurnsIsNotCalledTransposed) {
  const Json report = checked("a.py", R"(n = int(input())
grid = [[0] * (n + 2) for _ in range(n + 2)]
for _ in range(int(input())):
    a, b = map(int, input().split())
    grid[a][b] = 1
turns = dict(input().split() for _ in range(int(input())))
steps = [(0, 1), (1, 0), (0, -1), (-1, 0)]
row, col, way = 1, 1, 0
for clock in range(1, 10200):
    if not (1 <= row + steps[way][0] <= n and 1 <= col + steps[way][1] <= n):
        break
    if grid[row + steps[way][0]][col + steps[way][1]] == 0:
        row, col = row + steps[way][0], col + steps[way][1]
    if str(clock) in turns:
        way = (way + (1 if turns[str(clock)] == "D" else 3)) % 4
print(clock)
)");
  EXPECT_EQ(report["verdict"], "wrong-answer");
  EXPECT_THAT(notes_of(report), Not(HasSubstr("which index is the row")));
}

using Mends = Check;

TEST_F(Mends, AreFoundInEachLanguageAndPass) {
  for (const std::string file : {"solution.py", "solution.js", "solution.c"}) {
    std::string source = right(file);
    source.replace(
        source.find("'D'") != std::string::npos ? source.find("'D'") + 1 : source.find("\"D\"") + 1,
        1, "L");
    const Json mend = checked(file, source)["mend"];
    ASSERT_FALSE(mend.is_null()) << file;
    EXPECT_EQ(line_of(source, mend["line"]), mend["from"].get<std::string>());
    const std::string_view line = line_of(source, mend["line"]);
    const std::string mended = std::string(source).replace(line.data() - source.data(), line.size(),
                                                           mend["to"].get<std::string>());
    EXPECT_EQ(checked(file, mended)["verdict"], "accepted") << mend;
  }
}

TEST_F(Mends, ReachTheValuesOfATable) {
  const std::string file = "recursion-ended-by-exit.cpp";
  const std::string source = right(file);
  const Json report = checked(file, replace_all(source, "{0, 1, 0, -1}", "{0, 1, 1, -1}"));
  EXPECT_EQ(report["mend"]["to"], line_of(source, 9));
  EXPECT_EQ(report["reasons"][0], "With `1` changed here, every game passes.");
}

TEST_F(Mends, CompareJavasTextsByEquals) {
  const std::string source = R"(import java.util.*;
public class Main {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int n = in.nextInt();
    Set<Integer> apples = new HashSet<>();
    for (int k = in.nextInt(); k > 0; k--) apples.add(in.nextInt() * 200 + in.nextInt());
    Map<Integer, String> turns = new HashMap<>();
    for (int k = in.nextInt(); k > 0; k--) turns.put(in.nextInt(), in.next());
    Deque<Integer> body = new ArrayDeque<>(List.of(201));
    int[] steps = {1, 200, -1, -200};
    int time = 1;
    for (int way = 0; ; time++) {
      int cell = body.peekLast() + steps[way];
      if (cell < 200 || cell / 200 > n || cell % 200 < 1 || cell % 200 > n) break;
      if (body.contains(cell)) break;
      body.addLast(cell);
      if (!apples.remove(cell)) body.pollFirst();
      if (turns.containsKey(time)) way = (way + (turns.get(time) == "D" ? 1 : 3)) % 4;
    }
    System.out.println(time);
  }
})";
  const Json report = checked("Main.java", source);
  EXPECT_THAT(report["mend"].dump(), HasSubstr(R"x(turns.get(time).equals(\"D\") ?)x")) << report;
  EXPECT_EQ(report["reasons"][0], R"(With `== "D"` changed here, every game passes.)");
}

TEST_F(Check, StartersArePointedToTheirAnswerAndNotToTheirInput) {
  for (const std::string file : {"starter.py", "starter.js", "starter.cpp"}) {
    const Json report = checked(file, run::get_file(root / "submission/starters" / file));
    EXPECT_EQ(report["reasons"].dump(), R"(["`answer` is 0, set here."])") << file;
  }
}

TEST_F(Mends, AndLinesAreTheSameWithOneJobOrTwo) {
  const std::string source =
      replace_all(right("solution.py"), "1 <= row <= size", "1 <= row < size");
  EXPECT_EQ(checked("a.py", source, "--jobs 1"), checked("a.py", source, "--jobs 2"));
}

}  // namespace
}  // namespace snake
