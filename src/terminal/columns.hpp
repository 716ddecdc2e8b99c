// Text for a terminal: its language, its colours and its columns.
#pragma once

#include <utf8proc.h>

#include <sstream>

#include "game/game.hpp"
#include "source/strings.hpp"
#include "text/utf8.hpp"
#include "wording/text.hpp"

namespace snake {

using Lines = std::vector<std::string>;

/// The vowel and last consonant of a Korean syllable, as macOS spells it in file names.
inline constexpr Range ends_a_syllable = {0x1160, 0x11FF};

/// Sentences are hard to read in fewer columns.
inline constexpr int least_for_words = 30;

inline std::string spaces(int count) { return std::string(std::max(count, 0), ' '); }

/// The columns that a text takes: two for a Korean letter, none for a colour code.
inline int width_of(std::string_view text) {
  int width = 0;
  while (!text.empty()) {
    const char32_t character = take_character(text);
    if (character == '\x1B') {
      text.remove_prefix(text.find('m') + 1);
    } else if (!ends_a_syllable.holds(character)) {
      width += utf8proc_charwidth(static_cast<utf8proc_int32_t>(character));
    }
  }
  return width;
}

inline std::string padded(const std::string& text, int width) {
  return text + spaces(width - width_of(text));
}

inline std::string right_aligned(const std::string& text, int width) {
  return spaces(width - width_of(text)) + text;
}

/// Cut to `width` columns, with "..." where it was cut. It must have no colour codes.
inline std::string fitted(const std::string& text, int width) {
  if (width_of(text) <= width) return text;
  std::string_view rest = text;
  std::string start;
  for (std::string next; width_of(next) + 3 <= width; append_character(next, take_character(rest)))
    start = next;
  return start + "...";
}

/// Breaks a text at spaces. A word wider than `width` gets a line of its own.
inline Lines wrapped(const std::string& text, int width) {
  Lines lines;
  std::istringstream words(text);
  for (std::string word, more; words >> word;) {
    // A cell, such as (3, 4), stays in one piece.
    if (word.front() == '(' && word.back() == ',' && words >> more) word += ' ' + more;
    if (lines.empty() || width_of(lines.back()) + 1 + width_of(word) > width) {
      lines.push_back(word);
    } else {
      lines.back() += ' ' + word;
    }
  }
  return lines;
}

/// Where a block beside these lines starts.
inline int width_with_gap(const Lines& lines) {
  return width_of(std::ranges::max(lines, {}, width_of)) + 2;
}

/// Two blocks next to each other, the left one in `width` columns.
inline Lines beside(const Lines& left, int width, const Lines& right) {
  Lines lines = left;
  lines.resize(std::max(left.size(), right.size()));
  for (std::size_t i = 0; i < right.size(); ++i) {
    if (!right[i].empty()) lines[i] = padded(lines[i], width) + right[i];
  }
  return lines;
}

inline void append(auto& items, const auto& more) {
  for (const auto& item : more) items.emplace_back(item);
}

inline std::string joined(const Lines& lines) {
  std::string text;
  for (const std::string& line : lines) text += line + '\n';
  return text;
}

/// The values are the terminal's own codes.
enum class Ink : std::uint8_t { bold = 1, faint = 2, red = 31, green = 32, yellow = 33 };

struct Style {
  Locale locale = Locale::english;
  bool colour = false;
  int columns = 80;

  /// A message in the language, safe to print whatever its arguments held.
  [[nodiscard]] std::string operator()(const Text& text) const {
    return printable(text.in(locale));
  }

  [[nodiscard]] std::string paint(Ink ink, const std::string& text) const {
    if (!colour || text.empty()) return text;
    return "\x1B[" + std::to_string(static_cast<int>(ink)) + 'm' + text + "\x1B[0m";
  }

  [[nodiscard]] std::string paint(Ink ink, const Text& text) const {
    return paint(ink, (*this)(text));
  }

  /// A message wrapped to the columns. Later lines are indented to clear `lead`.
  [[nodiscard]] Lines paragraph(const Text& text, const std::string& lead = "") const {
    const int indent = width_of(lead);
    return beside({lead}, indent, wrapped((*this)(text), std::min(columns, 100) - indent));
  }
};

}  // namespace snake
