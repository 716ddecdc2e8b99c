// Games pasted with other text: each is read rightly, or refused at a line that is at fault.
#include <gmock/gmock.h>
#include <rapidcheck.h>

#include <sstream>

#include "text/reader.hpp"
#include "text/writer.hpp"

namespace snake {
namespace {

using Games = std::vector<Game>;
using Texts = std::initializer_list<std::string>;

/// Its tail, from the first apple on, is a game too: `3 1`, `2 2`, `1`, `3 D`.
const Game treacherous(10, {{3, 1}, {2, 2}}, {{3, Side::right}});
const std::string tail = "3 1\n2 2\n1\n3 D\n";
const std::string plain_game = write_game(treacherous);

Games games_in(const std::string& text) {
  Games games;
  for_each_game(source_of(text), [&](const Game& game) {
    games.push_back(game);
    return true;
  });
  return games;
}

std::string paste_refusal(const std::string& text) {
  try {
    return "accepted " + write_game(games_in(text).front());
  } catch (const Refusal& refusal) {
    return refusal.place.before + refusal.place.after + " <- " + refusal.cause.english;
  }
}

/// Alone, and between other games, where a lost one would go unseen.
void expect_refused(const std::string& text, const std::string& line, const std::string& cause) {
  for (const std::string& input : {text, plain_game + "---\n" + text + "\n---\n" + plain_game}) {
    EXPECT_THAT(paste_refusal(input), testing::StartsWith(line.substr(0, 24))) << input;
    EXPECT_THAT(paste_refusal(input), testing::HasSubstr(cause)) << input;
  }
}

void expect_label_refused(const std::string& text, const std::string& line) {
  expect_refused(text, line, "<- this line may hold part of a game");
}

TEST(Paste, RefusesALabelThatHoldsAWholeGame) {
  for (const std::string& line : Texts{
           "예제 1: 6 0 1 3 D",
           "예제 1: 6 0 1 3D (답 9)",
           "예제 1: 6 0 1 3 U",
           "예제 5 0 0",
           "Case #1: 6 0 1 3 D",
           "1. 6 0 1 3 L => 4",
           "- 5 1 1 2 0",
           "N=5 K=0 L=0 (답 5)",
           "N=6, K=0, L=1, X=3, C=D",
           R"(data = "6\n0\n1\n3 D\n".split())",
           "echo '6 0 1 3 D' | ./a.out",
           "`6 0 1 3 D`",
           "| 6 | 0 | 1 | 3 | D |",
           "<p>6<br>0<br>1<br>3 D</p>",
           "solution(6, [[3, 4]], [(3, 'D')])",
           R"({"n": 6, "apples": [], "turns": [{"x": 3, "c": "D"}]})",
           R"({"n": 6, "apples": [[1, 2]], "turns": []})",
           "６ ０ １ ３ Ｄ",
           "turns of the game, which are many " + std::string(99'999, '.') + " 0 1 3 D",
       }) {
    expect_label_refused(line, line);
  }
}

TEST(Paste, RefusesAGameWhoseEveryLineIsALabel) {
  expect_label_refused("1. 6\n2. 0\n3. 1\n4. 3 D", "2. 0");
  expect_label_refused("- 6\n- 0\n- 1\n- 3 D", "- 3 D");
  expect_label_refused("６\n０\n１\n３ Ｄ", "３ Ｄ");
  expect_label_refused("N = 5\nK = 0\nL = 0", "L = 0");
  expect_label_refused("n = 5\nk = 1\napples = [[1, 2]]\nl = 0", "l = 0");
  expect_label_refused("N = 5\nK = 0\n0", "N = 5");
  expect_label_refused("n = 6\nturns = [(3, 'D')]", "turns = [(3, 'D')]");
  expect_label_refused(plain_game + "(5, L)", "(5, L)");
}

TEST(Paste, RefusesALabelThatHoldsTheStartOfAGame) {
  for (const std::string& line : Texts{"입력: 10", "입력 10", "예제 1: 10", "10 (N)", "N=10",
                                       "１０", "data = '''10", "test(\"10", "[10,", "10.0"}) {
    expect_label_refused(line + "\n2\n" + tail, line);
    expect_label_refused(line + "\n0\n1\n3 D", line);
    expect_label_refused("골드 4\n" + line + "\n2\n" + tail, line);
  }
  EXPECT_EQ(
      paste_refusal("입력: 10\n2\n" + tail),
      "입력: 10 <- this line may hold part of a game; without it, line 6 is wrong: the row of "
      "apple 3 must be from 1 to 2, not 3");
}

TEST(Paste, RefusesATailThatIsAGameItself) {
  for (const std::string& line : Texts{"N, K = 10, 2", "Case #1: 10 2", "１０ ２", "\"10 2"}) {
    expect_label_refused(line + "\n" + tail, line);
    expect_label_refused(line + "\n3 1 2 2 1 3 D", line);
    expect_label_refused(line + "\n3\n1\n2\n2\n1\n3\nD", line);
  }
  expect_label_refused("N = 10\nK = 2\n" + tail, "N = 10");
  expect_label_refused("K = 2\nN = 10\n사과:\n" + tail, "K = 2");
  expect_label_refused("N = 3190\nK = 2\n" + tail, "K = 2");
  expect_label_refused("N = 10\nK = 7\n" + tail, "N = 10");
  expect_label_refused("test_n 10\ntest_k 2\n" + tail, "test_k 2");
  expect_label_refused("크기 10\n사과 2개\n" + tail, "사과 2개");
  expect_label_refused(plain_game + "10\nK = 2\n" + tail, "K = 2");
}

/// Small numbers, so that the rest of one game is often another.
Game any_small_game() {
  const auto below = [](int end) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, end));
  };
  std::vector<Cell> apples(below(4));
  for (Cell& apple : apples) apple = {1 + below(3), 1 + below(3)};
  std::vector<Turn> turns(below(3));
  std::int64_t second = 0;
  for (Turn& turn : turns) turn = {second += 1 + below(2), Side::left};
  return {3, apples, turns};
}

TEST(Paste, NoStartOfAnyGameIsLostToLabels) {
  EXPECT_TRUE(rc::check([] {
    const std::string text = write_game(any_small_game());
    std::string labels;
    for (std::size_t from = 0; from < text.size();) {
      const std::size_t next = text.find('\n', from) + 1;
      labels += "x = " + text.substr(from, next - from);
      RC_ASSERT_THROWS_AS(games_in(plain_game + labels + text.substr(next) + "---\n" + plain_game),
                          Refusal);
      from = next;
    }
  }));
}

TEST(Paste, RefusesANumberThatASeparatorMayHaveCut) {
  const std::string cause = "may be a number of its own";
  for (const std::string& size :
       Texts{"1,000", "1 000", "1\u202F000", "1,000,000", "10,500", "1\u200B0"}) {
    expect_refused(size + "\n0\n0", size, cause);
    expect_refused(size + "\n0\n1\n3 D", size, cause);
  }
  expect_refused("2000\n1\n5 1,000\n0", "5 1,000", cause);
  expect_refused("2000\n1\n1,200 5\n1\n3 D", "1,200 5", cause);
  expect_refused("2000\n0\n2\n3 D\n1,500 L", "1,500 L", cause);
}

TEST(Paste, CommasStillPartNumbers) {
  const Games games = {Game(100, {{5, 100}, {100, 100}}, {{100, Side::right}})};
  EXPECT_EQ(games_in("100\n2\n5,100\n100,100\n1\n100,D"), games);
  EXPECT_EQ(games_in("100,2,5,100,100,100,1,100,D"), games);
  EXPECT_THAT(paste_refusal("100\n2\n5,100\n0,1\n0"), testing::StartsWith("0,1 <- the row"));
}

TEST(Paste, PassesOverHeadingsInEveryLayout) {
  for (const std::string& game : Texts{plain_game, "10 2\n" + tail, "10 2 3 1 2 2 1 3 D\n"}) {
    for (const std::string& heading : Texts{"예제 입력 3 복사", "3190 뱀\n예제 입력 3", "Case #3:",
                                            "3번 반례", "```text", "v1.0.0", "2024-03-02"}) {
      const std::string text = heading + "\n" + game + "```\n답: 13\n";
      EXPECT_EQ(games_in(text + text), Games(2, treacherous)) << text;
    }
    EXPECT_EQ(games_in("1.\n" + game + "Run 3\n" + game), Games(2, treacherous)) << game;
  }
}

TEST(Paste, PassesOverAnyNumbersBeforeAGameLaidOutAsOnTheJudge) {
  const std::string page =
      "3190번 - 뱀\n시간 제한\t메모리 제한\t제출\t정답\t맞힌 사람\t정답 비율\n"
      "1 초\t128 MB\t70000\t30000\t20000\t40.5%\n"
      "보드의 크기 N (2 ≤ N ≤ 100), 사과의 개수 K (0 ≤ K ≤ 100), 횟수 L (1 ≤ L ≤ 100)\n"
      "(1행 1열)에는 사과가 없다. 왼쪽('L') 또는 오른쪽('D')으로 90도 돈다. X는 10,000 이하\n";
  for (const std::string& heading :
       Texts{page, "N = 10, K = 2, L = 1\n", "2024-03-01 12:00:00\n"}) {
    EXPECT_EQ(games_in(heading + plain_game + "예제 출력 1\n13\n" + page), Games{treacherous})
        << heading;
  }
}

TEST(Paste, BlamesAFaultyGameAndNotItsHeading) {
  EXPECT_THAT(paste_refusal("골드 4\n6\n1\n7 7\n0"), testing::StartsWith("7 7 <- the row"));
  EXPECT_THAT(paste_refusal("예제 1\n6 1 7 7 0"), testing::StartsWith("6 1 7 7 0 <- the row"));
  EXPECT_THAT(paste_refusal("골드 4\n6 0 1 3 U"), testing::StartsWith("6 0 1 3 U <- expected"));
}

/// The game with `start` before each line, and `end` in place of each line's LF.
std::string with_lines(const std::string& start, const std::string& end) {
  std::istringstream lines(plain_game);
  std::string text;
  for (std::string line; std::getline(lines, line);) text += start + line + end;
  return text;
}

TEST(Paste, ReadsQuotedLines) {
  for (const std::string& mark : Texts{"> ", ">", "> > ", ">> ", "  >\u00A0"}) {
    const std::string game = with_lines(mark, "\n");
    const std::string post = mark + "예제 입력 1\n" + mark + "\n" + game + mark + "답: 13\n";
    EXPECT_EQ(games_in(post + post), Games(2, treacherous)) << mark;
  }
  EXPECT_EQ(games_in("> " + plain_game), Games{treacherous});
  EXPECT_EQ(games_in(with_lines("> ", "\n").substr(2)), Games{treacherous});
}

TEST(Paste, TakesANumberThatIsQuotedUnlikeTheNextGameForAnAnswer) {
  const std::string quoted = with_lines("> ", "\n");
  EXPECT_EQ(games_in(quoted + "13\n" + quoted), Games(2, treacherous));
  EXPECT_EQ(games_in(plain_game + "> 13\n" + plain_game), Games(2, treacherous));
}

TEST(Paste, RefusesInAQuoteWhatItRefusesOutside) {
  expect_label_refused("> 입력: 10\n> 2\n> 3 1\n> 2 2\n> 1\n> 3 D", "> 입력: 10");
  expect_refused("> 6\n> 1\n> 3 > 4\n> 0", "> 3 > 4", R"(found ">")");
}

TEST(Paste, ReadsTheLineBreaksOfWord) {
  for (const std::string& end : Texts{"\v", "\f"}) {
    const std::string text = "예제 1" + end + "# comment" + end + with_lines("> ", end);
    EXPECT_EQ(games_in(text + text), Games(2, treacherous)) << end;
    const std::string faulty = "6" + end + "1\r" + end + "7 7" + end + "0";
    EXPECT_THAT(paste_refusal(faulty), testing::StartsWith("7 7 <- the row")) << end;
    EXPECT_THAT([&] { games_in(faulty); },
                testing::ThrowsMessage<InputError>(testing::StartsWith("4:1: ")));
  }
}

TEST(Paste, DirectionMarksAreSpaces) {
  EXPECT_EQ(games_in("\u200E10\u200F\n\u20662\u2069\n\u2003" + tail), Games{treacherous});
}

}  // namespace
}  // namespace snake
