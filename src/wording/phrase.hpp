#pragma once

#include <string_view>

namespace snake {

/// One entry of a language's table. `{0}` to `{9}` in the text stand for arguments.
struct Phrase {
  std::string_view key;
  std::string_view text;
};

}  // namespace snake
