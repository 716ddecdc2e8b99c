// Source text in any of our languages, split well enough to find its names and literals.
#pragma once

#include <string_view>
#include <vector>

namespace snake {

/// Views into the source: names, numbers, literals with their quotes, and single marks.
using Tokens = std::vector<std::string_view>;

/// Leaves out the comments, whose form follows from the file's name.
Tokens tokens_of(std::string_view source, std::string_view file_name);

bool is_name(std::string_view token);
bool is_literal(std::string_view token);

/// The file's name ends so, in either case.
bool has_extension(std::string_view file_name, std::string_view extension);

/// The line, from 1, that a token of the source starts on.
int line_of_token(std::string_view source, std::string_view token);

/// A line of a text, counted from 1, without the space round it; empty if there is none.
std::string_view line_of(std::string_view text, int number);

std::vector<std::string_view> lines_of(std::string_view text);

inline bool has(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

inline std::string_view without_trailing_space(std::string_view text) {
  return text.substr(0, text.find_last_not_of(" \t\r\n\f\v") + 1);
}

}  // namespace snake
