#include "text/source.hpp"

#include <array>
#include <utility>

#include "text/utf8.hpp"

namespace snake {

Source source_of(std::string_view text) {
  return [text](std::span<char> buffer) mutable {
    const std::size_t size = text.copy(buffer.data(), buffer.size());
    text.remove_prefix(size);
    return size;
  };
}

std::size_t Utf8Source::operator()(std::span<char> buffer) {
  if (!encoding_) detect_encoding();
  while (converted_.empty()) {
    if (encoding_ == Encoding::utf8) return read(buffer);
    if (!read_raw() && raw_.empty()) return 0;
    convert_utf16();
  }
  const std::size_t size = converted_.copy(buffer.data(), buffer.size());
  converted_.erase(0, size);
  return size;
}

// A terminal would wait again if it were read after its end.
std::size_t Utf8Source::read(std::span<char> buffer) {
  const std::size_t size = ended_ ? 0 : source_(buffer);
  ended_ = size == 0;
  return size;
}

bool Utf8Source::read_raw() {
  std::array<char, 4096> chunk{};
  raw_.append(chunk.data(), read(chunk));
  return !ended_;
}

void Utf8Source::detect_encoding() {
  for (const ByteOrderMark& mark : byte_order_marks) {
    while (raw_.size() < mark.bytes.size() && mark.bytes.starts_with(raw_) && !ended_) read_raw();
  }
  const ByteOrderMark mark = mark_of(raw_);
  raw_.erase(0, mark.bytes.size());
  encoding_ = mark.encoding;
  if (encoding_ == Encoding::utf8) converted_ = std::exchange(raw_, {});
}

// Surrogates become U+FFFD. They can stand only in labels and comments, which mean nothing.
void Utf8Source::convert_utf16() {
  const std::size_t high = encoding_ == Encoding::utf16_little ? 1 : 0;
  const auto byte = [&](std::size_t index) { return static_cast<unsigned char>(raw_[index]); };
  std::size_t used = 0;
  for (; used + 2 <= raw_.size(); used += 2) {
    append_character(converted_, byte(used + high) << 8 | byte(used + 1 - high));
  }
  raw_.erase(0, used);
  if (ended_ && !raw_.empty()) {
    append_character(converted_, replacement_character);
    raw_.clear();
  }
}

}  // namespace snake
