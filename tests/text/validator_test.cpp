#include "text/validator.hpp"

#include <gtest/gtest.h>

namespace snake {
namespace {

std::string breaches_in(std::string_view text) {
  std::string all;
  for (const auto& [line, cause] : validate(source_of(text))) {
    all += (all.empty() ? "" : " / ") + std::to_string(line) + ": " + cause.english;
  }
  return all;
}

TEST(Validator, ListsEachBreachWithItsLine) {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"100\n1\n100 100\n1\n10000 L\n", ""},
      {"2\n0\n1\n1 D\n", ""},
      {"", "1: the input ends before the board's size N"},
      {"1\n0\n0\n",
       "1: the board's size N must be from 2 to 100, not 1 / 3: the number of turns L must be from "
       "1 to 100, not 0"},
      {"2\n0\n1\n1 D", "4: the final newline is missing"},
      {"2\r\n0\r\n1\r\n1 D\r\n",
       "1: the line ends in CR or CRLF, not LF (later lines that do are not listed)"},
      {"\uFEFF2\n0\n1\n1 D\n\n",
       "1: the file starts with a byte-order mark / 5: the line is blank"},
      {"\xFF\xFE", "1: the file is UTF-16, not plain ASCII"},
      {"2\n0\n1\n1  D\n",
       "4: put a single space between values, and none at either end of the line"},
      {"02\n0\n1\n+1 D\n",
       "1: write 02 as 2, with no sign and no leading zeros / 4: write +1 as 1, with no sign and "
       "no leading zeros"},
      {"3\n4\n1 1\n2 2\n2 2\n4 1\n1\n1 D\n",
       "3: no apple may lie on the start cell, 1 1 / 5: the apple 2 2 is repeated; apples must be "
       "distinct / 6: the row of apple 4 must be from 1 to 3, not 4"},
      {"2\n0\n3\n2 R\n2 D\n10001 L\n",
       R"(4: a direction must be L or D, not "R" / 5: times must increase, but turn 2 is at second 2, after one at second 2 / 6: the time of turn 3 must be from 1 to 10000, not 10001)"},
      {"2 0 1 1 D\n",
       "1: the line for the board's size N must have 1 value(s), but has 5; the rest is not "
       "checked"},
      {"2\n0\n1\n1 D\n3\n", "5: text follows the last turn; a file holds one game"},
      {std::string(2 << 20, '7'),
       "1: the file is far larger than any valid game; the rest is not checked"},
      {"2\nx\n", R"(2: expected the number of apples K, found "x")"},
  };
  for (const auto& [text, breaches] : cases) EXPECT_EQ(breaches_in(text), breaches);
}

TEST(Validator, StopsAtASensibleNumber) {
  const std::string blank(1000, '\n');
  const std::vector<Note> breaches = validate(source_of(blank));
  EXPECT_EQ(breaches.size(), most_breaches + 1);
  EXPECT_EQ(breaches.back().text.english, "there are more errors, which are not listed");
}

}  // namespace
}  // namespace snake
