#pragma once

#include <string>
#include <string_view>

namespace snake {

inline constexpr char32_t replacement_character = 0xFFFD;

constexpr bool continues_character(char byte) { return (byte & 0xC0) == 0x80; }

/// Removes the first character of a non-empty text. A byte that is not UTF-8 gives U+FFFD.
char32_t take_character(std::string_view& text);

bool is_utf8(std::string_view bytes);

void append_character(std::string& text, char32_t character);

/// One line that is safe for a terminal: valid UTF-8, with control characters made visible.
std::string printable(std::string_view text);

/// The text cut to at most `most` bytes of whole characters, with "..." where it was cut.
std::string shortened(std::string_view text, std::size_t most);

}  // namespace snake
