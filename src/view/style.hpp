// Text for a terminal: language, colour and columns.
#pragma once

#include <string>
#include <vector>

#include "wording/text.hpp"

namespace snake {

/// The values are the terminal's own codes.
enum class Ink : std::uint8_t { bold = 1, faint = 2, red = 31, green = 32, yellow = 33 };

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

}  // namespace snake
