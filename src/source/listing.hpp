#pragma once

#include <set>

#include "source/statements.hpp"

namespace snake {

inline bool starts_with_any(std::string_view word, const Strings& starts) {
  return std::ranges::any_of(starts,
                             [&](std::string_view start) { return word.starts_with(start); });
}

/// As in `seen: set[int] = set()`.
inline bool is_annotated(TokenSpan tokens, std::size_t place) {
  return place == 0 && tokens.size() > 2 && tokens[1] == ":" && holds(tokens, "=");
}

/// Whether the name at that place is assigned, stepped, read into, or changed by a method.
inline bool is_written(TokenSpan tokens, std::size_t place) {
  const auto at = [&](std::size_t index) { return index < tokens.size() ? tokens[index] : ""; };
  const Strings assignments = {"=", "+=", "-=", "*=", "/=", "%=", "|=", "++", "--"};
  const Strings changing_methods = {"add",     "append", "clear",  "del",    "discard",
                                    "emplace", "erase",  "extend", "insert", "offer",
                                    "poll",    "pop",    "push",   "put",    "remove",
                                    "set",     "shift",  "sort",   "splice", "unshift"};
  if (is_annotated(tokens, place) || is_among(at(place - 1), {"++", "--", ">>", "del"}) ||
      (at(place - 1) == "&" && at(place - 2) == ","))
    return true;
  std::size_t first = place;
  while (at(first - 1) == ",") first -= 2;
  if (at(first - 1) == "[" && is_among(at(first - 2), {"const", "let", "var"})) return true;
  // Past its indices and fields, and past the other targets of `a, b = ...`.
  const bool may_be_listed = !holds_any(tokens.first(place), assignments);
  bool is_listed = false;
  int depth = 0;
  for (std::size_t next = place + 1; next < tokens.size(); ++next) {
    const std::string_view token = at(next);
    depth += static_cast<int>(token == "[") - static_cast<int>(token == "]");
    if (depth < 0) return at(next + 1) == "=" && at(first - 1) == "[" && first == 1;
    const bool is_field = is_among(at(next - 1), {".", "->"});
    if (is_field && depth == 0 && at(next + 1) == "(")
      return !is_listed && starts_with_any(token, changing_methods);
    is_listed |= token == "," && depth == 0;
    if (is_listed && !may_be_listed) return false;
    if (depth > 0 || is_field || is_among(token, {"]", ".", "->", ","}) || at(next - 1) == ",")
      continue;
    const bool is_looped = is_among(token, {"in", "of", ":"}) && at(0) == "for" && place < 5;
    return is_looped || is_among(token, assignments);
  }
  return false;
}

/// The user's source, line by line. The source must outlive this.
class Listing {
 public:
  explicit Listing(const SourceCode& code)
      : source(code), statements(statements_of(code)), lines_(lines_of(code.text).size() + 1) {
    for (const Statement& statement : statements) {
      for (int line = std::max(statement.line, 1); line <= statement.last_head_line; ++line) {
        Line& held = lines_[line];
        if (held.first == nullptr) held.first = &statement;
        for (const std::string_view token : statement.head) {
          // A template, such as `${row} ${column}`, reads what is inside it.
          const Tokens parts = token.starts_with('`') && has(token, "${")
                                   ? tokens_of(token.substr(1, token.size() - 2), {})
                                   : Tokens{token};
          held.tokens.insert(held.tokens.end(), parts.begin(), parts.end());
        }
      }
    }
  }

  Listing(const Listing&) = delete;
  Listing& operator=(const Listing&) = delete;

  [[nodiscard]] int size() const { return static_cast<int>(lines_.size()) - 1; }
  /// The first statement that runs on the line, or null.
  [[nodiscard]] const Statement* at(int line) const { return entry(line).first; }
  /// Of all the statements that run on the line, whole.
  [[nodiscard]] const Tokens& tokens(int line) const { return entry(line).tokens; }

  [[nodiscard]] bool mentions(int line, std::string_view word) const {
    return is_among(word, tokens(line));
  }
  [[nodiscard]] bool is_test(int line) const { return at(line) != nullptr && at(line)->is_test(); }
  [[nodiscard]] bool is_loop(int line) const {
    return is_test(line) && at(line)->kind == Statement::Kind::loop;
  }

  /// This and the next also know the words with which people name such functions of their own.
  [[nodiscard]] bool prints(int line) const {
    const Tokens& all = tokens(line);
    const auto input = std::ranges::find(all, "input");
    if (all.end() - input > 2 && input[1] == "(" && is_literal(input[2])) return true;  // A prompt.
    const auto prints = [&](std::string_view word, std::string_view next) {
      return is_among(next, {"(", "<<"}) &&
             (is_among(word, {"print", "write"}) || is_among(word, source.syntax.print_words));
    };
    return std::ranges::adjacent_find(all, prints) != all.end() &&
           !holds_any(all, source.syntax.error_streams);
  }

  [[nodiscard]] bool reads_input(int line) const {
    const auto reads = [&](std::string_view word, std::string_view next) {
      return (next == "(" && starts_with_any(word, {"input", "read", "next"})) ||
             is_among(word, source.syntax.input_words);
    };
    return std::ranges::adjacent_find(tokens(line), reads) != tokens(line).end();
  }

  [[nodiscard]] bool is_input_loop(int line) const {
    const auto reads = [&](const Statement* part) { return reads_input(part->line); };
    return is_loop(line) && (reads_input(line) || std::ranges::any_of(at(line)->inner, reads));
  }

  /// Whether the line gives a value to the name, or to a part of it.
  [[nodiscard]] bool writes(int line, std::string_view word) const {
    const Tokens& all = tokens(line);
    for (std::size_t place = 0; place < all.size(); ++place) {
      if (all[place] == word && is_written(all, place)) return true;
    }
    return false;
  }

  /// The line that gives the name its first value, or else declares it; or 0.
  [[nodiscard]] int definition_of(std::string_view word) const {
    int declaration = 0;
    for (const Statement& statement : statements) {
      const Tokens& head = statement.head;
      const auto name = std::ranges::find(head, word);
      if (name == head.end() || statement.is_test()) continue;
      const bool is_declared =
          statement.kind == Statement::Kind::declaration && !source.syntax.is_indented;
      const bool is_whole =
          is_declared || (name + 1 != head.end() && is_among(name[1], {"=", ",", ":"}));
      const bool is_in_play =
          !is_declared &&
          (statement.enclosing(Statement::Kind::loop) != nullptr || statement.outer->is_test());
      if (is_whole && !is_in_play && is_written(head, name - head.begin())) return statement.line;
      if (declaration == 0 && is_declared) declaration = statement.line;
    }
    return declaration;
  }

  const SourceCode& source;
  std::deque<Statement> statements;

 private:
  struct Line {
    const Statement* first = nullptr;
    Tokens tokens;
  };

  [[nodiscard]] const Line& entry(int line) const {
    return lines_[0 < line && line <= size() ? line : 0];
  }

  std::vector<Line> lines_;  // From 1.
};

}  // namespace snake
