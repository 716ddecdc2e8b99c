#include "view/style.hpp"

#include <algorithm>
#include <array>
#include <sstream>

#include "game/limits.hpp"
#include "text/utf8.hpp"

namespace snake {
namespace {

// wcwidth would need a UTF-8 locale to be installed and loaded.
constexpr std::array<Range, 9> wide = {{{0x1100, 0x115F},
                                        {0x2E80, 0xA4CF},
                                        {0xAC00, 0xD7A3},
                                        {0xF900, 0xFAFF},
                                        {0xFE30, 0xFE6F},
                                        {0xFF00, 0xFF60},
                                        {0xFFE0, 0xFFE6},
                                        {0x1F300, 0x1FAFF},
                                        {0x20000, 0x3FFFD}}};
// The second range is the rest of a Korean syllable as macOS spells it in file names.
constexpr std::array<Range, 6> invisible = {{{0x300, 0x36F},
                                             {0x1160, 0x11FF},
                                             {0x200B, 0x200F},
                                             {0x2060, 0x2060},
                                             {0xFE00, 0xFE0F},
                                             {0xFEFF, 0xFEFF}}};

std::string spaces(int count) { return std::string(std::max(count, 0), ' '); }

}  // namespace

std::string Style::operator()(const Text& text) const { return printable(text.in(language)); }

std::string Style::paint(Ink ink, const std::string& text) const {
  if (!colour || text.empty()) return text;
  return "\x1B[" + std::to_string(static_cast<int>(ink)) + 'm' + text + "\x1B[0m";
}

std::string Style::paragraph(const Text& text, const std::string& lead) const {
  const int indent = width_of(lead);
  return joined(beside({lead}, indent, wrapped((*this)(text), std::min(columns, 100) - indent)));
}

int width_of(std::string_view text) {
  int width = 0;
  while (!text.empty()) {
    const char32_t character = take_character(text);
    const auto within = [&](Range range) { return range.holds(character); };
    if (character == '\x1B') {
      text.remove_prefix(text.find('m') + 1);
    } else if (std::ranges::none_of(invisible, within)) {
      width += std::ranges::any_of(wide, within) ? 2 : 1;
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
  Lines lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) lines.push_back(line);
  return lines;
}

std::string joined(const Lines& lines) {
  std::string text;
  for (const std::string& line : lines) text += line + '\n';
  return text;
}

}  // namespace snake
