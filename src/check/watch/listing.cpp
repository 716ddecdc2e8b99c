#include "check/watch/listing.hpp"

#include <algorithm>

#include "check/watch/expression.hpp"

namespace snake::watching {
namespace {

bool opens_test(std::string_view token) {
  return has(" if elif while for switch ? ", std::string(" ").append(token) + ' ');
}

}  // namespace

Listing::Listing(std::string_view source, std::string_view file_name)
    : texts_(lines_of(source)), lines_(texts_.size() + 1) {
  std::size_t line = 1;
  for (const std::string_view token : tokens_of(source, file_name)) {
    while (line < texts_.size() && token.data() >= texts_[line].data()) ++line;
    lines_[line].push_back(token);
  }
}

const Tokens& Listing::tokens(int line) const {
  return lines_[0 < line && line <= size() ? line : 0];
}

bool Listing::mentions(int line, std::string_view word) const {
  return std::ranges::count(tokens(line), word) > 0;
}

bool Listing::mentions_any(int line, std::initializer_list<std::string_view> words) const {
  return std::ranges::any_of(words, [&](std::string_view word) { return mentions(line, word); });
}

bool Listing::has_substance(int line) const {
  return std::ranges::any_of(tokens(line), [](std::string_view token) {
    return is_name(token) && !has(" else break continue pass return do try true True false False ",
                                  std::string(" ").append(token) + ' ');
  });
}

bool Listing::is_test(int line) const {
  const bool compares = mentions_any(line, {"<", ">", "&", "|", "and", "or", "in"});
  const std::string_view first = tokens(line).empty() ? "" : tokens(line).front();
  const bool goes_on_testing = compares && (first == "return" || first == "|" || first == "&" ||
                                            first == "or" || first == "and");
  return has_substance(line) && (std::ranges::any_of(tokens(line), opens_test) || goes_on_testing);
}

bool Listing::prints(int line) const {
  return mentions_any(line, {"print", "println", "printf", "puts", "cout", "log", "write"}) &&
         !mentions_any(line, {"stderr", "err", "cerr"});
}

bool Listing::removes(int line) const {
  return std::ranges::any_of(tokens(line), [](std::string_view token) {
    return token.starts_with("pop") || token.starts_with("poll") || token.starts_with("remove") ||
           token == "shift";
  });
}

bool Listing::reads_input(int line) const {
  return std::ranges::any_of(tokens(line), [](std::string_view token) {
    return token == "cin" || token == "input" || token == "split" || has(token, "scanf") ||
           token.starts_with("read") || token.starts_with("next");
  });
}

std::size_t Listing::indentation(int line) const {
  return tokens(line).empty() ? 0 : tokens(line).front().data() - texts_[line - 1].data();
}

bool Listing::governs(int test, int line) const {
  for (int between = test + 1; between <= line; ++between) {
    const bool goes_on = !has_substance(between) || mentions_any(between, {"else", "elif", "case"});
    if (indentation(between) <= indentation(test) && !goes_on) return false;
  }
  return test < line;
}

bool Listing::assigns(int line, std::string_view word) const {
  const Tokens& all = tokens(line);
  for (auto token = std::ranges::find(all, word); token != all.end(); ++token) {
    if (*token == "=" && !has("=!<>", token[-1]) && (token + 1 == all.end() || token[1] != "="))
      return true;
  }
  return false;
}

int Listing::definition_of(std::string_view word) const {
  int declaration = 0;
  for (int line = 1; line <= size(); ++line) {
    const Tokens& all = tokens(line);
    const auto place = std::ranges::find(all, word);
    if (place == all.end() || mentions_any(line, {"def", "global"})) continue;
    const auto equals = std::ranges::find(all, "=");
    const bool follows_type = place != all.begin() && place[-1] != "[" && place[-1] != ".";
    const bool sets_item = !follows_type && place + 1 != all.end() && place[1] == "[";
    // A comprehension's `for` comes after the `=`, and a loop's before it.
    if (std::ranges::any_of(all.begin(), equals, opens_test) || sets_item) continue;
    const bool updates = place < equals && std::find(equals, all.end(), word) != all.end();
    if (assigns(line, word) && !updates) return line;
    if (declaration == 0 && equals == all.end() && follows_type && all.back() == ";" &&
        !mentions(line, "return"))
      declaration = line;
  }
  return declaration;
}

std::string Listing::values_used(const Recording& recording, Moment moment) const {
  return describe_values(tokens(recording.visits[moment].line), recording, moment);
}

}  // namespace snake::watching
