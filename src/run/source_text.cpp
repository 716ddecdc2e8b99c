#include "run/source_text.hpp"

#include "check/tokens.hpp"

namespace snake::run {

std::string as_pasted(std::string_view utf8) {
  return replace_all(replace_all(utf8, "\r\n", "\n"), "\r", "\n");
}

Copy prepare_python(std::string_view source) {
  Copy copy;
  int number = 0;
  for (const std::string_view line : lines_of(source)) {
    const bool may_declare = ++number <= 2 && line_of(line, 1).starts_with('#');
    copy.source += (may_declare ? replace_all(line, "coding", "Coding") : std::string(line)) + '\n';
  }
  return copy;
}

std::string replace_all(std::string_view text, std::string_view from, std::string_view to) {
  std::string replaced;
  for (std::size_t at = 0; (at = text.find(from)) != std::string_view::npos;) {
    replaced.append(text.substr(0, at)).append(to);
    text.remove_prefix(at + from.size());
  }
  return replaced.append(text);
}

}  // namespace snake::run
