// Source text in any of our languages, split well enough to find its names and literals.
#pragma once

#include <optional>

#include "source/strings.hpp"

namespace snake {

/// What a language's syntax means to us. The defaults are those of the family of C.
struct Syntax {
  std::string_view line_comment = "//";  ///< This one comes with block comments.
  bool takes_any_space = false;          ///< A no-break space, for one, is as good as a plain one.
  bool is_indented = false;              ///< Its blocks are, and have no braces.
  bool semicolons_are_optional = false;
  bool has_constant_globals = false;      ///< Their first values must be known to the compiler.
  bool counts_from_the_end = false;       ///< A negative index does.
  bool compares_texts_by_method = false;  ///< `==` asks only whether two are the same object.
  Strings declaring_words = {};  ///< Besides types, they start a statement that must stay put.
  Strings constant_words = {};   ///< The value after one must be known to the compiler.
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

inline bool is_in_word(char byte) {
  const auto code = static_cast<unsigned char>(byte);
  return code >= 0x80 || std::isalnum(code) != 0 || byte == '_' || byte == '$';
}

inline bool is_name(std::string_view token) {
  return !token.empty() && is_in_word(token[0]) && (token[0] < '0' || token[0] > '9');
}

inline std::size_t size_through(std::string_view text, std::size_t from, std::string_view close) {
  return std::min(std::min(text.find(close, from), text.size()) + close.size(), text.size());
}

inline std::size_t comment_size(std::string_view text, const Syntax& syntax) {
  if (text.starts_with(syntax.line_comment)) return size_through(text, 1, "\n");
  return syntax.line_comment == "//" && text.starts_with("/*") ? size_through(text, 2, "*/") : 0;
}

inline bool is_literal(std::string_view token) {
  return token.substr(0, 1).find_first_of("\"'`") == 0;
}

inline std::size_t literal_size(std::string_view text) {
  for (const std::string_view quote : {R"(""")", "'''", "`"}) {
    if (text.starts_with(quote)) return size_through(text, quote.size(), quote);
  }
  if (!is_literal(text)) return 0;
  std::size_t end = 1;
  while (end < text.size() && text[end] != text[0] && text[end] != '\n') {
    end += text[end] == '\\' ? 2 : 1;
  }
  return std::min(end + 1, text.size());
}

/// Leaves out the comments.
inline Tokens tokens_of(std::string_view source, const Syntax& syntax) {
  Tokens tokens;
  while (!source.empty()) {
    std::size_t size = comment_size(source, syntax);
    if (size == 0) {
      const std::size_t word = std::ranges::find_if_not(source, is_in_word) - source.begin();
      size = std::max({word, literal_size(source), std::size_t{1}});
      if (static_cast<unsigned char>(source[0]) > ' ') tokens.push_back(source.substr(0, size));
    }
    source.remove_prefix(size);
  }
  return tokens;
}

/// 1 for a bracket that opens, and -1 for one that closes.
inline int nesting_of(std::string_view token) {
  return is_among(token, {"(", "[", "{"}) ? 1 : is_among(token, {")", "]", "}"}) ? -1 : 0;
}

/// Nothing, unless it is a whole number in decimal.
inline std::optional<std::int64_t> number_in(std::string_view token) {
  const auto number = leading_number<std::int64_t>(token);
  return std::to_string(number) == token ? std::optional(number) : std::nullopt;
}

/// The line, from 1, that a token of the source starts on.
inline int line_of_token(std::string_view source, std::string_view token) {
  assert(source.data() <= token.data() && token.data() <= source.data() + source.size());
  return 1 + static_cast<int>(std::count(source.data(), token.data(), '\n'));
}

/// A user's file.
struct SourceCode {
  std::string name;  ///< Without its folder, as errors and crashes give it.
  std::string text;  ///< UTF-8, with LF.
  Syntax syntax = {};

  [[nodiscard]] Tokens tokens() const { return tokens_of(text, syntax); }
};

}  // namespace snake
