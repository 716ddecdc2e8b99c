#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>

#include "text/utf8.hpp"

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

/// Puts some bytes in the buffer and returns how many; 0 at the end. It may wait for a typist.
using Source = std::function<std::size_t(std::span<char>)>;

/// The text must outlive the source.
inline Source source_of(std::string_view text) {
  return [text](std::span<char> buffer) mutable {
    const std::size_t size = text.copy(buffer.data(), buffer.size());
    text.remove_prefix(size);
    return size;
  };
}

/// All that a source has, or a little over `most` bytes of it.
inline std::string text_of(const Source& source, std::size_t most) {
  std::string text;
  std::array<char, 4096> chunk{};
  for (std::size_t size = 0; text.size() < most && (size = source(chunk)) > 0;) {
    text.append(chunk.data(), size);
  }
  return text;
}

/// A source of UTF-8, made from one that may start with a byte-order mark and may be UTF-16.
class Utf8Source {
 public:
  explicit Utf8Source(Source source) : source_(std::move(source)) {}

  std::size_t operator()(std::span<char> buffer) {
    while (converted_.empty() && !ended_) {
      const std::size_t size = source_(buffer);
      ended_ = size == 0;  // A terminal would wait again if it were read after its end.
      if (encoding_ == Encoding::utf8) return size;
      raw_.append(buffer.data(), size);
      if (!encoding_) detect_encoding();
      if (encoding_ == Encoding::utf8) converted_.swap(raw_);
      if (encoding_ && encoding_ != Encoding::utf8) convert_utf16();
    }
    const std::size_t size = converted_.copy(buffer.data(), buffer.size());
    converted_.erase(0, size);
    return size;
  }

 private:
  void detect_encoding() {
    const auto may_come = [&](const ByteOrderMark& mark) { return mark.bytes.starts_with(raw_); };
    if (!ended_ && std::ranges::any_of(byte_order_marks, may_come)) return;
    const ByteOrderMark mark = mark_of(raw_);
    raw_.erase(0, mark.bytes.size());
    encoding_ = mark.encoding;
  }

  // Surrogates become U+FFFD. They can stand only in labels and comments, which mean nothing.
  void convert_utf16() {
    const std::size_t high = encoding_ == Encoding::utf16_little ? 1 : 0;
    const auto byte = [&](std::size_t index) { return static_cast<unsigned char>(raw_[index]); };
    std::size_t used = 0;
    for (; used + 2 <= raw_.size(); used += 2) {
      append_character(converted_, byte(used + high) << 8 | byte(used + 1 - high));
    }
    raw_.erase(0, used);
    if (ended_ && !raw_.empty()) append_character(converted_, replacement_character);
  }

  Source source_;
  bool ended_ = false;
  std::optional<Encoding> encoding_;
  std::string raw_;
  std::string converted_;
};

}  // namespace snake
