// The outline of a program: its statements, and which lies inside which.
#pragma once

#include <deque>
#include <span>

#include "source/tokens.hpp"

namespace snake {

using TokenSpan = std::span<const std::string_view>;

struct Statement {
  /// A block is a function, a class, or anything else with statements inside and no test.
  enum class Kind : std::uint8_t { action, declaration, jump, branch, loop, block };

  Kind kind = Kind::action;
  Tokens head = {};            ///< What runs on its own lines. An operator is one token here.
  std::string_view text = {};  ///< With the statements inside it.
  int line = 0;                ///< Where its head starts.
  int last_head_line = 0;
  int last_line = 0;
  const Statement* outer = nullptr;
  bool is_else = false;  ///< It lies in the `else` of the outer one.
  std::vector<const Statement*> inner = {};

  [[nodiscard]] bool is_test() const { return kind == Kind::branch || kind == Kind::loop; }
  [[nodiscard]] bool is_inside(const Statement& other) const {
    return outer != nullptr && (outer == &other || outer->is_inside(other));
  }
  /// The nearest statement of that kind round this one, or null.
  [[nodiscard]] const Statement* enclosing(Kind wanted) const {
    return outer == nullptr || outer->kind == wanted ? outer : outer->enclosing(wanted);
  }

  /// The later statements of the same block.
  [[nodiscard]] std::vector<const Statement*> followers() const {
    std::vector<const Statement*> later(std::ranges::find(outer->inner, this) + 1,
                                        outer->inner.end());
    std::erase_if(later, [&](const Statement* other) { return other->is_else != is_else; });
    return later;
  }
};

/// The whole file, and then each statement in order. Any text gives some outline.
std::deque<Statement> statements_of(const SourceCode& source);

inline bool holds(TokenSpan tokens, std::string_view token) {
  return std::ranges::count(tokens, token) > 0;
}

inline bool holds_any(TokenSpan tokens, const Strings& words) {
  return std::ranges::find_first_of(tokens, words) != tokens.end();
}

/// The source from the first of the tokens to the last. There must be one.
inline std::string_view text_of(TokenSpan tokens) {
  return {tokens.front().data(), tokens.back().data() + tokens.back().size()};
}

}  // namespace snake
