#include "terminal/columns.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <sstream>

#include "game/game.hpp"
#include "source/strings.hpp"
#include "text/utf8.hpp"

namespace snake {
namespace {

/// The vowel and last consonant of a Korean syllable, as macOS spells it in file names.
constexpr Range ends_a_syllable = {0x1160, 0x11FF};

std::string spaces(int count) { return std::string(std::max(count, 0), ' '); }

}  // namespace

std::string Style::paragraph(const Text& text, const std::string& lead) const {
  const int indent = width_of(lead);
  return joined(beside({lead}, indent, wrapped((*this)(text), std::min(columns, 100) - indent)));
}

int width_of(std::string_view text) {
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

std::string padded(const std::string& text, int width) {
  return text + spaces(width - width_of(text));
}

std::string right_aligned(const std::string& text, int width) {
  return spaces(width - width_of(text)) + text;
}

std::string fitted(const std::string& text, int width) {
  if (width_of(text) <= width) return text;
  std::string start;
  for (std::string_view rest = text; !rest.empty();) {
    std::string longer = start;
    append_character(longer, take_character(rest));
    if (width_of(longer) + 3 > width) break;
    start = longer;
  }
  return start + "...";
}

Lines wrapped(const std::string& text, int width) {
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

Lines beside(const Lines& left, int width, const Lines& right) {
  Lines lines = left;
  lines.resize(std::max(left.size(), right.size()));
  for (std::size_t i = 0; i < right.size(); ++i) {
    if (!right[i].empty()) lines[i] = padded(lines[i], width) + right[i];
  }
  return lines;
}

Lines split_lines(const std::string& text) {
  const std::vector<std::string_view> lines = lines_of(text);
  return {lines.begin(), lines.end()};
}

std::string joined(const Lines& lines) {
  std::string text;
  for (const std::string& line : lines) text += line + '\n';
  return text;
}

std::string Style::operator()(const Text& text) const { return printable(text.in(locale)); }

std::string Style::paint(Ink ink, const std::string& text) const {
  if (!colour || text.empty()) return text;
  return "\x1B[" + std::to_string(static_cast<int>(ink)) + 'm' + text + "\x1B[0m";
}

}  // namespace snake
