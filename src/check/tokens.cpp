#include "check/tokens.hpp"

#include <algorithm>
#include <cctype>

namespace snake {
namespace {

bool in_word(char byte) {
  const auto code = static_cast<unsigned char>(byte);
  return code >= 0x80 || std::isalnum(code) != 0 || byte == '_' || byte == '$';
}

std::size_t size_through(std::string_view text, std::size_t from, std::string_view close) {
  return std::min(std::min(text.find(close, from), text.size()) + close.size(), text.size());
}

std::size_t comment_size(std::string_view text, bool python) {
  if (text.starts_with(python ? "#" : "//")) return size_through(text, 1, "\n");
  return !python && text.starts_with("/*") ? size_through(text, 2, "*/") : 0;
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

Tokens tokens_of(std::string_view source, std::string_view file_name) {
  const bool python = has_extension(file_name, ".py");
  Tokens tokens;
  while (!source.empty()) {
    std::size_t size = comment_size(source, python);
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

bool has_extension(std::string_view file_name, std::string_view extension) {
  file_name.remove_prefix(file_name.size() - std::min(extension.size(), file_name.size()));
  return std::ranges::equal(file_name, extension, [](unsigned char given, char wanted) {
    return std::tolower(given) == wanted;
  });
}

int line_of_token(std::string_view source, std::string_view token) {
  return 1 + static_cast<int>(std::count(source.data(), token.data(), '\n'));
}

std::string_view line_of(std::string_view text, int number) {
  const std::vector<std::string_view> lines = lines_of(text);
  if (number < 1 || number > std::ssize(lines)) return {};
  const std::string_view line = without_trailing_space(lines[number - 1]);
  return line.substr(std::min(line.find_first_not_of(" \t"), line.size()));
}

std::vector<std::string_view> lines_of(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    lines.push_back(text.substr(0, text.find('\n')));
    text.remove_prefix(std::min(lines.back().size() + 1, text.size()));
  }
  return lines;
}

}  // namespace snake
