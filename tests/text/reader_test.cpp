#include "text/reader.hpp"

#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "game/game.hpp"
#include "text/writer.hpp"

namespace snake {
namespace {

using namespace std::string_literals;
using testing::ElementsAre;

const Game game(6, {{3, 4}, {2, 5}}, {{3, Side::right}, {15, Side::left}});
const std::string plain = "6\n2\n3 4\n2 5\n2\n3 D\n15 L\n";

struct Reading {
  std::vector<Game> games;
  std::vector<std::string> notes;
};

Reading read_all(const std::string& text, std::size_t chunk = 1 << 20) {
  Reading reading;
  for_each_game(
      [whole = source_of(text), chunk](std::span<char> buffer) {
        return whole(buffer.first(std::min(chunk, buffer.size())));
      },
      [&](const Game& read) {
        reading.games.push_back(read);
        return true;
      },
      [&](const Note& note) {
        reading.notes.push_back(std::to_string(note.line) + ": " + note.text.english);
      });
  return reading;
}

std::optional<Game> first_game_of(const Source& source) {
  std::optional<Game> first;
  for_each_game(source, [&](const Game& read) {
    first = read;
    return false;
  });
  return first;
}

std::string refusal_of(const std::string& text, std::size_t chunk = 1 << 20) {
  try {
    read_all(text, chunk);
  } catch (const InputError& error) {
    return error.what();
  }
  return "accepted";
}

std::string utf16(const std::u16string& text, bool little) {
  std::string bytes;
  for (const char16_t unit : u"\uFEFF" + text) {
    for (const bool high : {!little, little}) bytes += static_cast<char>(high ? unit >> 8 : unit);
  }
  return bytes;
}

TEST(Reader, AcceptsWhatHasOneMeaning) {
  for (const std::string& form : {
           plain,
           "6 2 3 4 2 5 2 3 D 15 L"s,
           "6\r\n2\r\n3 4\r\n2 5\r\n2\r\n3 D\r\n15 L"s,
           "6\r2\r3 4\r2 5\r2\r3 D\r15 L\r"s,
           "\uFEFF\n 6 \n\n2\n3\t4\n2,5;\n2\n3, r\n15;l\n\n"s,
           "6\n2\n3\u00A04\n2\u30005\n2\u200B\n3D\n15l\n"s,
           "+6 002 03 +4 2 5 2 00000000000000000000000003 D +15L"s,
           "6# size\n// apples\n2//two\n3 4\n2 5\n2\n3 D #\xB9\xEC\n15 L#"s,
           "예제 입력 1\n" + plain + "예제 출력 1\n9\n답 : 14\n",
           "3190 뱀\n\xBF\xB9\xC1\xA6\n---\nL is for left\n5L or so\n" + plain + "9",
           utf16(u"예제 \U0001F40D\r\n6\r\n2\r\n3 4\r\n2 5\r\n2\r\n3 D\r\n15 L\r\n", true),
           utf16(u"6\n2\n3\u30004\n2 5\n2\n3 D\n15 L", false),
       }) {
    for (const std::size_t chunk : {1, 3, 4096}) {
      EXPECT_THAT(read_all(form, chunk).games, ElementsAre(game)) << form;
    }
  }
}

TEST(Reader, FindsSeveralGamesAndNotesWhatItPassesOver) {
  const Reading reading = read_all(plain + plain + "9\n2nd game\n1 0 0 " + plain + "21\n");
  EXPECT_THAT(reading.games, ElementsAre(game, game, Game(1, {}, {}), game));
  EXPECT_THAT(reading.notes, ElementsAre("15: note: skipped 9, which looks like a pasted answer",
                                         "16: note: skipped \"2nd game\", which looks like a label",
                                         "24: note: skipped 21, which looks like a pasted answer"));
}

TEST(Reader, NamesThePlaceTheCauseAndTheSlip) {
  const std::string layout =
      R"( (a game is N, then K and K apples as "row column", then L and L turns as "X C"))";
  const std::string turn = R"( (a turn is a time and a direction, L or D, as in "3 D"))";
  const std::string numbers =
      " (a game holds only whole numbers, L and D; a comment starts with # or //)";
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"", "1:1: the input is empty" + layout},
      {"# 3\n",
       "1:1: the input holds no game (every line is blank, a comment or a label; a game starts "
       "with the number N)"},
      {"6\0\n\0"s,
       "1:1: the input holds no game (this is not plain text, or is UTF-16 without a byte-order "
       "mark; save it as UTF-8)"},
      {"-5\n", "1:1: the board's size N must be from 1 to 10^18, not -5" + layout},
      {"1000000000000000001 0 0",
       "1:1: the board's size N must be from 1 to 10^18, not 1000000000000000001 (this is past the "
       "solver's limit: is there a digit too many?)"},
      {"4 10000001",
       "1:3: the number of apples K must be from 0 to 10^7, not 10000001 (this is past the "
       "solver's limit: is there a digit too many?)"},
      {"4\n1\n0 1\n0\n",
       R"(3:1: the row of apple 1 must be from 1 to 4, not 0 (cells count from 1: the top left one is "1 1"))"},
      {"4\n1\n1\u30005\n0\n",
       "3:3: the column of apple 1 must be from 1 to 4, not 5 (apples must be on the board: is N "
       "right?)"},
      {"4\n1\n1 2.5\n", R"(3:3: expected the column of apple 1, found "2.5")" + numbers},
      {"9\n3\n1 2\n1 3\n\n# end\n",
       "4:4: the input ends before the row of apple 3 (K says 3, but the apples stop after 2: was "
       "the input cut short?)"},
      {"6\n2\n3 4\n2 5\n5 3\n1\n3 D\n",
       R"(6:1: expected the direction of turn 1, found "1" (K says 2: are there more apples than that?))"},
      {"6\n2\n3 4\n1\n3 D\n",
       R"(5:3: expected the number of turns L, found "D" (K says 2: is an apple missing?))"},
      {"6\n0\n3 D\n",
       R"(3:3: expected the time of turn 1, found "D" (is the number of turns, L, missing before the turns?))"},
      {"6\n0\n1\n3 D\n5 L\n",
       R"(5:3: expected the number of apples K, found "L" (L says 1: are there more turns than that?))"},
      {"6\n0\n1\n3 D\n5L\n",
       R"(5:1: expected the board's size N, found "5L" (L says 1: are there more turns than that?))"},
      {"6\n0\n2\n3 D\n---\n",
       R"(5:1: expected the time of turn 2, found "---" (L says 2: is a turn missing?))"},
      {"6 0 1 3 D oops", R"(1:11: expected the board's size N, found "oops")" + numbers},
      {"9\r\n0\r\n1\r\n4 U\r\n",
       R"(4:3: expected the direction of turn 1, found "U" (a turn is L (the snake's left) or D (its right); there is no up or down))"},
      {"9\n0\n1\n4\n", "4:2: the input ends before the direction of turn 1" + turn},
      {"4 0 1 0 D",
       "1:7: the time of turn 1 must be from 1 to 10^18, not 0 (seconds count from 1: the snake "
       "moves once before it can turn)"},
      {"4\n0\n2\n1 D\n1 D\n",
       "5:1: times must increase, but turn 2 is at second 1, after one at second 1 (times count "
       "from the start of the game, not from the last turn)"},
      {plain + "9\n" + plain,
       R"(14:3: expected the column of apple 4, found "D" (if the 9 on line 8 is a pasted answer, delete it, or put a line such as --- after it))"},
      {"4 0 1 3 \x1B[2J",
       R"(1:9: expected the direction of turn 1, found "␛[2J" (a turn is L (the snake's left) or D (its right); there is no up or down))"},
  };
  for (const auto& [text, message] : cases) {
    EXPECT_EQ(refusal_of(text), message);
    EXPECT_EQ(refusal_of(text, 1), message);
  }
}

TEST(Reader, RefusesAnEndlessNumberAtOnce) {
  for (const char digit : {'0', '9'}) {
    std::size_t served = 0;
    const Source source = [&](std::span<char> buffer) {
      std::ranges::fill(buffer, digit);
      served += buffer.size();
      return buffer.size();
    };
    EXPECT_THROW(first_game_of(source), Refusal);
    EXPECT_LT(served, 1 << 20);
  }
}

TEST(Reader, DoesNotReadPastTheLastTurnsLine) {
  std::vector<std::string> typed = {"3 D\n", "1\n", "0\n", "6\n"};
  const Source source = [&](std::span<char> buffer) {
    const std::string line = typed.at(typed.size() - 1);
    typed.pop_back();
    return line.copy(buffer.data(), buffer.size());
  };
  EXPECT_EQ(first_game_of(source), Game(6, {}, {{3, Side::right}}));
}

TEST(Reader, KeepsItsPlaceThroughALongInput) {
  std::string text = "100000\r\n30001\r\n";
  for (int i = 1; i <= 30000; ++i) text += std::to_string(i) + " 77\r\n";
  EXPECT_THAT(refusal_of(text + "5 0\r\n"),
              testing::StartsWith("30003:3: the column of apple 30001"));
  EXPECT_THAT(refusal_of(text + std::string(99, '\n')),
              testing::StartsWith("30002:9: the input ends"));
}

TEST(Parse, TakesExactlyOneGame) {
  EXPECT_EQ(parse(plain + "answer\n9\n"), game);
  try {
    FAIL() << parse(plain + "  " + plain).size();
  } catch (const InputError& error) {
    EXPECT_EQ(std::pair(error.line(), error.column()), std::pair(std::int64_t{8}, std::int64_t{3}));
    EXPECT_STREQ(error.what(), "8:3: a second game starts here (give one game at a time)");
  }
}

/// Numbers of every length, since each length takes its own way through the reader.
std::int64_t any_up_to(std::int64_t most) {
  const auto number = *rc::gen::resize(rc::kNominalSize, rc::gen::inRange<std::int64_t>(0, most));
  return 1 + (number >> *rc::gen::inRange(0, 60));
}

TEST(Writer, ReadingBackIsTheIdentity) {
  EXPECT_EQ(write_game(game), plain);
  EXPECT_TRUE(rc::check([] {
    const std::int64_t size = any_up_to(solver_limits.size.most);
    std::vector<Cell> apples(*rc::gen::inRange(0, 60));
    for (Cell& apple : apples) apple = {any_up_to(size), any_up_to(size)};
    std::vector<Turn> turns(*rc::gen::inRange(0, 60));
    std::int64_t second = 0;
    for (Turn& turn : turns) {
      second += any_up_to(solver_limits.second.most / 60);
      turn = {second, *rc::gen::arbitrary<bool>() ? Side::left : Side::right};
    }
    const Game written(size, apples, turns);
    RC_ASSERT(parse(write_game(written)) == written);
  }));
}

}  // namespace
}  // namespace snake
