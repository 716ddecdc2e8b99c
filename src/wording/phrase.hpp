#pragma once

#include <array>
#include <string_view>

namespace snake {

/// One message. `{0}` to `{9}` in it stand for arguments.
struct Phrase {
  std::string_view key;
  std::string_view english;
  std::string_view korean;
};

}  // namespace snake
