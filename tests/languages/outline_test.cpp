// The statements of a source, and the edits of them, with each language's own syntax.
#include <gmock/gmock.h>

#include <random>

#include "languages/language.hpp"
#include "watch/edits.hpp"

namespace snake {
namespace {

SourceCode code_of(const std::string& name, const std::string& text) {
  return {name, text, language_of(name)->syntax};
}

/// Each statement's first word, with those inside it in brackets.
std::string sketch(const Statement& statement) {
  std::string text;
  for (const Statement* part : statement.inner) {
    text += (part->is_else ? "else " : "") + std::string(part->head.front());
    text += part->inner.empty() ? " " : '[' + sketch(*part) + "] ";
  }
  return text;
}

std::string sketch(const std::string& name, const std::string& text) {
  return sketch(statements_of(code_of(name, text)).front());
}

TEST(Outline, FollowsBracesAndNotIndentation) {
  EXPECT_EQ(
      sketch("a.cpp",
             "#include <x>\nint main() {\nif (a)\nb = {1, 2};\n    c++;\n do d(); while (e);\n"
             "switch (f) { case 1: if (g) h(); else if (i) break; } }"),
      "int[if[b ] c while[d ] switch[if[h else if[break ] ] ] ] ");
}

TEST(Outline, FollowsIndentationInPython) {
  EXPECT_EQ(
      sketch("a.py",
             "def f(a):\n\tif a[1:]: b = {1:\n2}\n\telif c:\n\t\td()\n\telse:\n\t\treturn\ne()\n"),
      "def[if[b else elif[d else return ] ] ] e ");
}

TEST(Outline, EntersCallbacksAndNeedsNoSemicolons) {
  EXPECT_EQ(sketch("a.js", "rl.on('close', () => {\n  let a = b\n    + 1\n  c++\n})\nd()"),
            "rl[let c ] d ");
}

TEST(Outline, AnyTextGivesOneWithEdits) {
  const Strings parts = {"if", "else", "elif", "for", "while", "do", "return", "case", "(", ")",
                         "{",  "}",    "[",    "]",   ":",     ";",  ",",      "=",    "<", "1",
                         "a",  "in",   "#",    "\n",  "\n  ",  "'",  "\\",     "=>"};
  std::mt19937 random(3190);  // NOLINT(cert-msc*): the same texts each time.
  for (int round = 0; round < 4000; ++round) {
    std::string text;
    for (auto left = random() % 24; left > 0; --left)
      text += std::string(parts[random() % parts.size()]) + ' ';
    const SourceCode source = code_of(std::array{"a.py", "a.cpp", "a.js"}[round % 3], text);
    const Listing listing(source);
    const std::vector<Edit> edits = small_edits(listing, nullptr);
    EXPECT_GE(switchable_copy(source, edits, 1).size(), text.size()) << text;
  }
}

TEST(Edits, AreFoundAgainFromTheCompilersLine) {
  const SourceCode source = code_of("a.c", "int main() {\n  return a < b;\n}\n");
  const std::vector<Edit> edits = small_edits(Listing(source), nullptr);
  ASSERT_EQ(edits.size(), 2);
  const std::string copy = switchable_copy(source, edits, 1);
  EXPECT_EQ(
      edit_on_line(copy, line_of_token(copy, std::string_view(copy).substr(copy.find("a > b")))),
      2);
}

}  // namespace
}  // namespace snake
