#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace snake {

enum class Encoding : std::uint8_t { utf8, utf16_little, utf16_big };

struct ByteOrderMark {
  std::string_view bytes;
  Encoding encoding;
};

inline constexpr std::array<ByteOrderMark, 3> byte_order_marks = {
    {{"\xEF\xBB\xBF", Encoding::utf8},
     {"\xFF\xFE", Encoding::utf16_little},
     {"\xFE\xFF", Encoding::utf16_big}}};

/// The mark that a file starts with; if it has none, an empty one for UTF-8.
constexpr ByteOrderMark mark_of(std::string_view file) {
  for (const ByteOrderMark& mark : byte_order_marks) {
    if (file.starts_with(mark.bytes)) return mark;
  }
  return {"", Encoding::utf8};
}

}  // namespace snake
