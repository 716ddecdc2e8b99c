#include <gtest/gtest.h>

#include <set>

#include "text/utf8.hpp"
#include "wording/text.hpp"

namespace snake {
namespace {

std::set<char> arguments_in(std::string_view text) {
  std::set<char> used;
  for (const char digit : std::string_view("0123456789")) {
    if (text.find(std::string{'{', digit, '}'}) != std::string_view::npos) used.insert(digit);
  }
  return used;
}

TEST(Wording, EveryMessageIsInBothLanguages) {
  std::set<std::string_view> keys;
  for (const auto& [key, english, korean] : phrases) {
    EXPECT_TRUE(keys.insert(key).second && !english.empty() && !korean.empty()) << key;
    EXPECT_EQ(arguments_in(english), arguments_in(korean)) << key;
  }
}

TEST(Wording, ArgumentsAreFilledInOnceAndInTheSameLanguage) {
  const Text text = say("file.cannot_read", "{1}", say("system.denied"));
  EXPECT_EQ(text.english, "cannot read {1}: permission denied");
  EXPECT_EQ(text.korean, "{1} 파일을 읽을 수 없습니다: 권한이 없습니다");
}

TEST(Utf8, PrintableTextHasNoControls) {
  EXPECT_EQ(printable("뱀 🐍\t\x1B[2J\n"), "뱀 🐍 ␛[2J␊");
  EXPECT_EQ(printable("\xC2\x9B|\xB9\xEC|\xC0\x9B|\x7F"), "�|��|��|�");
  EXPECT_EQ(shortened("사과", 4), "사...");
}

}  // namespace
}  // namespace snake
