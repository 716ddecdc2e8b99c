#include "source/tokens.hpp"

#include <cassert>
#include <cctype>
#include <charconv>

namespace snake {
namespace {

bool in_word(char byte) {
  const auto code = static_cast<unsigned char>(byte);
  return code >= 0x80 || std::isalnum(code) != 0 || byte == '_' || byte == '$';
}

std::size_t size_through(std::string_view text, std::size_t from, std::string_view close) {
  return std::min(std::min(text.find(close, from), text.size()) + close.size(), text.size());
}

std::size_t comment_size(std::string_view text, const Syntax& syntax) {
  if (text.starts_with(syntax.line_comment)) return size_through(text, 1, "\n");
  return syntax.has_block_comments && text.starts_with("/*") ? size_through(text, 2, "*/") : 0;
}

std::size_t literal_size(std::string_view text) {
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

}  // namespace

Tokens tokens_of(std::string_view source, const Syntax& syntax) {
  Tokens tokens;
  while (!source.empty()) {
    std::size_t size = comment_size(source, syntax);
    if (size == 0) {
      const std::size_t word = std::ranges::find_if_not(source, in_word) - source.begin();
      size = std::max({word, literal_size(source), std::size_t{1}});
      if (static_cast<unsigned char>(source[0]) > ' ') tokens.push_back(source.substr(0, size));
    }
    source.remove_prefix(size);
  }
  return tokens;
}

bool is_name(std::string_view token) {
  return !token.empty() && in_word(token[0]) && (token[0] < '0' || token[0] > '9');
}

bool is_literal(std::string_view token) { return token.substr(0, 1).find_first_of("\"'`") == 0; }

std::optional<std::int64_t> number_in(std::string_view token) {
  std::int64_t number = 0;
  std::from_chars(token.data(), token.data() + token.size(), number);
  return std::to_string(number) == token ? std::optional(number) : std::nullopt;
}

int line_of_token(std::string_view source, std::string_view token) {
  assert(source.data() <= token.data() && token.data() <= source.data() + source.size());
  return 1 + static_cast<int>(std::count(source.data(), token.data(), '\n'));
}

}  // namespace snake
