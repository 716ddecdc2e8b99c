// What stands between two words of a line.
#pragma once

#include <cstdint>
#include <string_view>

namespace snake {

constexpr bool is_invisible(char32_t character) {
  return (0x200B <= character && character <= 0x200F) ||  // Zero-width spaces, direction marks.
         (0x202A <= character && character <= 0x202E) ||  // Direction embeddings.
         (0x2060 <= character && character <= 0x2069) ||  // Joiners, direction isolates.
         character == 0xFEFF;
}

/// The no-break, typographic and ideographic spaces.
constexpr bool is_wide_space(char32_t character) {
  return character == 0xA0 || (0x2000 <= character && character <= 0x200A) || character == 0x202F ||
         character == 0x3000;
}

/// Whether a separator parts two numbers or lies inside one. `5,100` may be either; `1,000` is one.
enum class Gap : std::uint8_t { parts, may_join, joins };

/// The gap between a number and the number or turn after it, from the spellings of all three.
Gap gap_between(std::string_view number, std::string_view separators, std::string_view next);

}  // namespace snake
