// Source text in any of our languages, split well enough to find its names and literals.
#pragma once

#include <optional>

#include "source/strings.hpp"

namespace snake {

/// What a language's syntax means to us. The defaults are those of the family of C.
struct Syntax {
  std::string_view line_comment = "//";
  bool has_block_comments = true;
  bool takes_any_space = false;  ///< A no-break space, for one, is as good as a plain one.
  bool is_indented = false;      ///< Its blocks are, and have no braces.
  bool semicolons_are_optional = false;
  bool has_constant_globals = false;  ///< Their first values must be known to the compiler.
  bool counts_from_the_end = false;   ///< A negative index does.
  Strings declaring_words = {};       ///< Besides types, they start a statement that must stay put.
  Strings constant_words = {};        ///< The value after one must be known to the compiler.
  Strings print_words = {};
  Strings error_streams = {};
  Strings input_words = {};
  Strings truths = {"false", "true"};
  std::string_view list_brackets = "[]";
  /// In pairs, the methods for the two ends of a container.
  Strings ends = {};
  /// The {source}, with a function SnakeEdit.number(). That returns the number in the file {file},
  /// and ends the program once it has been called a multiple of {calls} times.
  std::string_view edit_switch = {};
};

/// Views into the source: names, numbers, literals with their quotes, and single marks.
using Tokens = std::vector<std::string_view>;

/// Leaves out the comments.
Tokens tokens_of(std::string_view source, const Syntax& syntax);

bool is_name(std::string_view token);
bool is_literal(std::string_view token);

/// 1 for a bracket that opens, and -1 for one that closes.
inline int nesting_of(std::string_view token) {
  return is_among(token, {"(", "[", "{"}) ? 1 : is_among(token, {")", "]", "}"}) ? -1 : 0;
}

/// Nothing, unless it is a whole number in decimal.
std::optional<std::int64_t> number_in(std::string_view token);

/// The line, from 1, that a token of the source starts on.
int line_of_token(std::string_view source, std::string_view token);

/// A user's file.
struct SourceCode {
  std::string name;  ///< Without its folder, as errors and crashes give it.
  std::string text;  ///< UTF-8, with LF.
  Syntax syntax = {};

  [[nodiscard]] Tokens tokens() const { return tokens_of(text, syntax); }
};

}  // namespace snake
