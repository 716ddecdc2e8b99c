// Text for a terminal: language, colour and columns.
#pragma once

#include <string>
#include <vector>

#include "wording/text.hpp"

namespace snake {

/// The values are the terminal's own codes.
enum class Ink : std::uint8_t { bold = 1, faint = 2, red = 31, green = 32, yellow = 33 };

using Lines = std::vector<std::string>;

struct Style {
  Language language = Language::english;
  bool colour = false;
  int columns = 80;

  /// A message in the language, safe to print whatever its arguments held.
  [[nodiscard]] std::string operator()(const Text& text) const;
  [[nodiscard]] std::string paint(Ink ink, const std::string& text) const;
  /// A message wrapped to the columns, with a line end. Later lines are indented to clear `lead`.
  [[nodiscard]] std::string paragraph(const Text& text, const std::string& lead = "") const;
};

/// The columns that a text takes: two for a Korean letter, none for a colour code.
int width_of(std::string_view text);

std::string padded(const std::string& text, int width);
std::string right_aligned(const std::string& text, int width);

/// Breaks a text at spaces. A word wider than `width` gets a line of its own.
Lines wrapped(const std::string& text, int width);

/// Two blocks next to each other, the left one in `width` columns.
Lines beside(const Lines& left, int width, const Lines& right);

Lines split_lines(const std::string& text);
std::string joined(const Lines& lines);

}  // namespace snake
