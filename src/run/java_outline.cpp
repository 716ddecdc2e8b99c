#include "run/java_outline.hpp"

#include <algorithm>
#include <cctype>
#include <vector>

namespace snake::run {
namespace {

bool in_name(char byte) {
  const auto code = static_cast<unsigned char>(byte);
  return code >= 0x80 || std::isalnum(code) != 0 || byte == '_' || byte == '$';
}

/// The size of the comment or literal that the text starts with, or 0.
std::size_t skippable_size(std::string_view text) {
  using Marks = std::pair<std::string_view, std::string_view>;
  for (const auto& [open, close] : {Marks{"//", "\n"}, Marks{"/*", "*/"}, Marks{R"(""")", R"(""")"},
                                    Marks{"\"", "\""}, Marks{"'", "'"}}) {
    if (!text.starts_with(open)) continue;
    std::size_t end = open.size();
    while (end < text.size() && !text.substr(end).starts_with(close)) {
      end += open == close && text[end] == '\\' ? 2 : 1;
    }
    return std::min(end + close.size(), text.size());
  }
  return 0;
}

/// Names and punctuation marks.
std::vector<std::string_view> tokens_of(std::string_view text) {
  std::vector<std::string_view> tokens;
  while (!text.empty()) {
    std::size_t size = skippable_size(text);
    if (size == 0) {
      size = std::max<std::size_t>(std::ranges::find_if_not(text, in_name) - text.begin(), 1);
      if (static_cast<unsigned char>(text[0]) > ' ') tokens.push_back(text.substr(0, size));
    }
    text.remove_prefix(size);
  }
  return tokens;
}

bool declares_type(std::string_view token, std::string_view next) {
  return (token == "class" || token == "interface" || token == "enum" || token == "record") &&
         !next.empty() && in_name(next[0]);
}

/// The judge starts Main, and an editor the public class.
std::string class_to_start(const std::vector<std::string>& with_main,
                           const std::string& public_type) {
  if (with_main.empty() || std::ranges::count(with_main, "Main") > 0) return "Main";
  return std::ranges::count(with_main, public_type) > 0 ? public_type : with_main.front();
}

}  // namespace

JavaOutline outline_java(std::string_view source) {
  std::vector<std::string_view> tokens = tokens_of(source);
  tokens.resize(tokens.size() + 2);  // Room to look ahead.
  JavaOutline outline;
  std::vector<std::string> with_main;
  std::vector<std::string> scopes = {""};  // For each open brace, the class that it is inside.
  std::string declared;                    // The type whose brace comes next.
  bool is_public = false;
  for (std::size_t i = 0; i + 2 < tokens.size(); ++i) {
    const std::string_view token = tokens[i];
    const bool top_level = scopes.size() == 1;
    if (token == "package" && top_level) {
      while (tokens[i + 1] != ";" && i + 3 < tokens.size()) outline.package += tokens[++i];
    } else if (token == "public") {
      is_public = top_level;
    } else if (declares_type(token, tokens[i + 1])) {
      declared = (top_level ? "" : scopes.back() + '$') + std::string(tokens[i + 1]);
      if (is_public) outline.public_type = declared;
    } else if (token == "void" && tokens[i + 1] == "main" && tokens[i + 2] == "(") {
      with_main.push_back(scopes.back());
    } else if (token == "{") {
      scopes.push_back(declared.empty() ? scopes.back() : declared);
      declared.clear();
      is_public = false;
    } else if (token == "}" && !top_level) {
      scopes.pop_back();
    }
  }
  outline.main_class = class_to_start(with_main, outline.public_type);
  return outline;
}

}  // namespace snake::run
