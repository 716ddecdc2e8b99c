#pragma once

#include <array>
#include <bit>
#include <string>

namespace snake {

inline constexpr char32_t replacement_character = 0xFFFD;

constexpr bool continues_character(char byte) { return (byte & 0xC0) == 0x80; }

/// The least character that takes 2, 3 and 4 bytes.
inline constexpr std::array<char32_t, 3> least_of_size = {0x80, 0x800, 0x10000};

inline bool is_scalar(char32_t character) {
  return character <= 0x10FFFF && (character < 0xD800 || character > 0xDFFF);
}

/// C0 and C1 controls, and the marks that reorder the text around them.
inline bool is_control(char32_t character) {
  return character < 0x20 || (character >= 0x7F && character < 0xA0) ||
         (character >= 0x202A && character <= 0x202E) ||
         (character >= 0x2066 && character <= 0x2069);
}

/// Removes the first character of a non-empty text. A byte that is not UTF-8 gives U+FFFD.
inline char32_t take_character(std::string_view& text) {
  const auto lead = static_cast<unsigned char>(text.front());
  const auto size = static_cast<std::size_t>(std::countl_one(lead));
  text.remove_prefix(1);
  if (size == 0) return lead;
  if (size == 1 || size > 4 || text.size() < size - 1) return replacement_character;
  char32_t character = lead & (0x7FU >> size);
  for (const char byte : text.substr(0, size - 1)) {
    if (!continues_character(byte)) return replacement_character;
    character = character << 6 | (byte & 0x3F);
  }
  if (character < least_of_size[size - 2] || !is_scalar(character)) return replacement_character;
  text.remove_prefix(size - 1);
  return character;
}

inline void append_character(std::string& text, char32_t character) {
  if (!is_scalar(character)) character = replacement_character;
  int trailing = 0;
  for (const char32_t least : least_of_size) trailing += character >= least ? 1 : 0;
  const unsigned lead_bits = trailing == 0 ? 0 : 0xFF80U >> trailing;
  text += static_cast<char>(lead_bits | character >> (6 * trailing));
  while (trailing-- > 0) text += static_cast<char>(0x80 | (character >> (6 * trailing) & 0x3F));
}

inline bool is_utf8(std::string_view bytes) {
  std::string again;
  for (std::string_view rest = bytes; !rest.empty();) append_character(again, take_character(rest));
  return again == bytes;
}

/// One line that is safe for a terminal: valid UTF-8, with control characters made visible.
inline std::string printable(std::string_view text) {
  constexpr char32_t control_pictures = 0x2400;
  std::string safe;
  while (!text.empty()) {
    char32_t character = take_character(text);
    if (character == '\t') character = ' ';
    if (character < ' ') character += control_pictures;
    append_character(safe, is_control(character) ? replacement_character : character);
  }
  return safe;
}

/// The text cut to at most `most` bytes of whole characters, with "..." where it was cut.
inline std::string shortened(std::string_view text, std::size_t most) {
  if (text.size() <= most) return std::string(text);
  while (most > 0 && continues_character(text[most])) --most;
  return std::string(text.substr(0, most)) + "...";
}

}  // namespace snake
