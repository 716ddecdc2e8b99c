#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "text/byte_order_mark.hpp"

namespace snake {

/// Puts some bytes in the buffer and returns how many; 0 at the end. It may wait for a typist.
using Source = std::function<std::size_t(std::span<char>)>;

/// The text must outlive the source.
Source source_of(std::string_view text);

/// A source of UTF-8, made from one that may start with a byte-order mark and may be UTF-16.
class Utf8Source {
 public:
  explicit Utf8Source(Source source) : source_(std::move(source)) {}

  std::size_t operator()(std::span<char> buffer);

 private:
  std::size_t read(std::span<char> buffer);
  bool read_raw();
  void detect_encoding();
  void convert_utf16();

  Source source_;
  bool ended_ = false;
  std::optional<Encoding> encoding_;
  std::string raw_;
  std::string converted_;
};

}  // namespace snake
