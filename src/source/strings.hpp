// What std::string lacks.
#pragma once

#include <algorithm>
#include <cassert>
#include <cctype>
#include <charconv>
#include <string>
#include <vector>

namespace snake {

using Strings = std::vector<std::string_view>;

inline bool has(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

inline bool has_any(std::string_view text, const Strings& parts) {
  return std::ranges::any_of(parts, [&](std::string_view part) { return has(text, part); });
}

/// What follows the first `mark`; empty if there is none.
inline std::string_view text_after(std::string_view text, std::string_view mark) {
  return has(text, mark) ? text.substr(text.find(mark) + mark.size()) : "";
}

/// The number that the text starts with, or 0.
template <class Number = int>
Number leading_number(std::string_view text) {
  Number number = 0;
  std::from_chars(text.data(), text.data() + text.size(), number);
  return number;
}

inline bool is_among(std::string_view word, const Strings& words) {
  return std::ranges::count(words, word) > 0;
}

inline std::string_view without_trailing_space(std::string_view text) {
  return text.substr(0, text.find_last_not_of(" \t\r\n\f\v") + 1);
}

/// The file's name ends so, in either case.
inline bool has_extension(std::string_view file_name, std::string_view extension) {
  file_name.remove_prefix(file_name.size() - std::min(extension.size(), file_name.size()));
  return std::ranges::equal(file_name, extension, [](unsigned char given, char wanted) {
    return std::tolower(given) == wanted;
  });
}

inline Strings lines_of(std::string_view text) {
  Strings lines;
  while (!text.empty()) {
    lines.push_back(text.substr(0, text.find('\n')));
    text.remove_prefix(std::min(lines.back().size() + 1, text.size()));
  }
  return lines;
}

/// A line of a text, counted from 1, without the space round it; empty if there is none.
inline std::string_view line_of(std::string_view text, int number) {
  const Strings lines = lines_of(text);
  if (number < 1 || number > std::ssize(lines)) return {};
  const std::string_view line = without_trailing_space(lines[number - 1]);
  return line.substr(std::min(line.find_first_not_of(" \t"), line.size()));
}

inline std::string replace_all(std::string_view text, std::string_view from, std::string_view to) {
  assert(!from.empty());
  std::string replaced;
  for (std::size_t at = 0; (at = text.find(from)) != std::string_view::npos;) {
    replaced.append(text.substr(0, at)).append(to);
    text.remove_prefix(at + from.size());
  }
  return replaced.append(text);
}

/// As it would be after pasting it into the judge.
inline std::string with_lf(std::string_view text) {
  return replace_all(replace_all(text, "\r\n", "\n"), "\r", "\n");
}

}  // namespace snake
