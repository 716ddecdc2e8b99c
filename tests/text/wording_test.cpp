#include <gtest/gtest.h>

#include <map>
#include <set>

#include "text/utf8.hpp"
#include "wording/text.hpp"

namespace snake {
namespace {

/// For each key, the digits of the arguments that its phrase uses.
std::map<std::string_view, std::set<char>> arguments_of(const auto& phrases) {
  std::map<std::string_view, std::set<char>> arguments;
  for (const auto& [key, text] : phrases) {
    EXPECT_FALSE(text.empty() || arguments.contains(key)) << key;
    std::set<char>& used = arguments[key];
    for (const char digit : std::string_view("0123456789")) {
      if (text.find(std::string{'{', digit, '}'}) != std::string_view::npos) used.insert(digit);
    }
  }
  return arguments;
}

TEST(Wording, EveryMessageIsInBothLanguages) {
  auto english = arguments_of(english_phrases);
  // Korean has no use for "a third".
  english["hint.extra_apple"].erase('1');
  english["hint.extra_turn"].erase('1');
  EXPECT_EQ(english, arguments_of(korean_phrases));
}

TEST(Wording, ArgumentsAreFilledInOnceAndInTheSameLanguage) {
  const Text text = say("file.cannot_read", "{1}", say("system.denied"));
  EXPECT_EQ(text.english, "cannot read {1}: permission denied");
  EXPECT_EQ(text.korean, "{1} 읽기에 실패했습니다: 권한이 없습니다");
}

TEST(Utf8, PrintableTextHasNoControls) {
  EXPECT_EQ(printable("뱀 🐍\t\x1B[2J\n"), "뱀 🐍 ␛[2J␊");
  EXPECT_EQ(printable("\xC2\x9B|\xB9\xEC|\xC0\x9B|\x7F"), "�|��|��|�");
  EXPECT_EQ(shortened("사과", 4), "사...");
}

}  // namespace
}  // namespace snake
