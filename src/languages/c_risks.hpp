// Local variables with no value, and input read through two buffers, in C and C++.
#pragma once

#include <utility>

#include "languages/language.hpp"
#include "source/statements.hpp"

namespace snake::rows {

/// It includes nothing, since a header's names could clash with the program's.
inline constexpr std::string_view filler = R"(
void* snake_open(const char*, const char*) __asm__("fopen");
char* snake_read(char*, int, void*) __asm__("fgets");
static void* snake_fill(char* bytes, unsigned size, unsigned step, int number) {
  static char values[4096];
  if (!values[0]) snake_read(values, sizeof values, snake_open("{file}", "r"));
  for (unsigned i = 0; i < size; ++i)
    bytes[i] = values[number] == '-' ? -1 : i % (step < 4 ? step : 4) ? 0 : values[number] - '0';
  return 0;
}
#ifdef __cplusplus
#define SNAKE_SIZE(item, all) (__is_trivial(__typeof__(item)) ? sizeof(all) : 0)
#else
#define SNAKE_SIZE(item, all) sizeof(all)
#endif
#define SNAKE_FILL(number, all, item) , *snake_##number = (__typeof__(snake_##number)) \
  snake_fill((char*)&all, SNAKE_SIZE(item, all), sizeof(item), number)
)";

inline bool is_at(TokenSpan tokens, std::size_t place, const Strings& words) {
  return place < tokens.size() && is_among(tokens[place], words);
}

/// The place of the first of some marks that is outside all brackets, or of a bracket that closes.
inline std::size_t next_outside_brackets(TokenSpan tokens, std::size_t place,
                                         const Strings& marks) {
  for (int depth = 0; place < tokens.size(); ++place) {
    if (depth == 0 && is_among(tokens[place], marks)) break;
    depth += nesting_of(tokens[place]);
    if (depth < 0) break;
  }
  return place;
}

/// Whether the next use of a name gives it a value, with no test on the way there.
inline bool is_set_at_once(std::string_view name, TokenSpan after) {
  const std::size_t use = std::ranges::find(after, name) - after.begin();
  if (use == after.size()) return true;
  const bool is_read_into = is_at(after, use - 2, {">"}) ||
                            (is_at(after, use - 1, {"&"}) && is_at(after, use - 2, {",", "("}));
  return is_read_into || (is_at(after, use + 1, {"="}) && !is_at(after, use + 2, {"="}) &&
                          !holds_any(after.first(use), {"if", "case"}));
}

/// The place of the first name that a statement declares, or 0 if it declares none to fill.
inline std::size_t first_declared(TokenSpan statement) {
  const Strings others = {"return", "else",  "do",     "goto",    "case",   "delete",   "throw",
                          "new",    "using", "static", "typedef", "extern", "register", "const"};
  std::size_t words = 0;
  for (; words < statement.size() && is_name(statement[words]); ++words) {
    if (is_among(statement[words], others) || has_any(statement[words], {"string", "stream"}))
      return 0;
  }
  if (words > 0 && is_at(statement, words, {"*"})) return words;
  return words > 1 && is_at(statement, words, {",", ";", "[", "="}) ? words - 1 : 0;
}

/// Copies the source up to each variable that has no value, and adds the call that fills it.
inline void fill_declared(TokenSpan statement, const SourceCode& source, const char*& copied,
                          UnsetVariables& unset) {
  for (std::size_t place = first_declared(statement); place > 0;) {
    while (is_at(statement, place, {"*"})) ++place;
    const std::size_t end = next_outside_brackets(statement, place, {",", ";"});
    if (!is_at(statement, end, {",", ";"}) || !is_name(statement[place])) return;
    const std::string name(statement[place]);
    std::string item = name;
    for (++place; is_at(statement, place, {"["}); item += "[0]")
      place = next_outside_brackets(statement, place + 1, {}) + 1;
    if (place == end && (item != name || !is_set_at_once(name, statement.subspan(end)))) {
      unset.source.append(std::exchange(copied, statement[end].data()), statement[end].data());
      unset.source += " SNAKE_FILL(" + std::to_string(unset.names_and_lines.size()) + ", " + name +
                      ", " + item + ')';
      unset.names_and_lines.emplace_back(name, line_of_token(source.text, statement[end]));
    }
    place = statement[end] == "," ? end + 1 : 0;
  }
}

inline UnsetVariables unset_variables_in(const SourceCode& source, TokenSpan tokens) {
  UnsetVariables unset = {.source = replace_all(filler, "{file}", UnsetVariables::values_file)};
  const char* copied = source.text.data();
  std::vector<bool> in_code = {false};  // For each open brace: it holds statements, and not fields.
  for (std::size_t i = 1; i < tokens.size(); ++i) {
    const bool follows_statement = in_code.back() && is_at(tokens, i - 1, {";", "{", "}"});
    const bool opens_loop = is_at(tokens, i - 2, {"for"}) && tokens[i - 1] == "(";
    if (follows_statement || opens_loop) fill_declared(tokens.subspan(i), source, copied, unset);
    if (tokens[i] == "{")
      in_code.push_back(follows_statement ||
                        is_at(tokens, i - 1, {")", "else", "do", "const", ":"}));
    if (tokens[i] == "}" && in_code.size() > 1) in_code.pop_back();
  }
  unset.source.append(copied, source.text.data() + source.text.size());
  return unset.names_and_lines.empty() ? UnsetVariables() : unset;
}

/// Once `cin` is told not to keep in step with C's input, it takes what `scanf` was to read.
inline std::optional<Rewrite> unsynchronised_input_in(const SourceCode& source, TokenSpan tokens) {
  const auto call = std::ranges::find(tokens, "sync_with_stdio");
  const Strings c_input = {"scanf", "getchar", "fgets", "gets", "getc", "fgetc", "fscanf"};
  if (tokens.end() - call < 4 || !holds_any(tokens, c_input) || !holds(tokens, "cin")) return {};
  std::string in_step = source.text;
  in_step.replace(call[2].data() - source.text.data(), call[2].size(), "true");
  return Rewrite{"habit.unsynchronised", line_of_token(source.text, *call), in_step};
}

inline Risks risks_in_c(const SourceCode& source) {
  const Tokens tokens = source.tokens();
  return {.unset = unset_variables_in(source, tokens),
          .habit = unsynchronised_input_in(source, tokens)};
}

}  // namespace snake::rows
