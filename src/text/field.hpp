#pragma once

#include <cstdint>

#include "game/limits.hpp"
#include "wording/text.hpp"

namespace snake {

/// One value of a game's text, such as the row of the third apple.
struct Field {
  enum class Kind : std::uint8_t { size, apple_count, row, column, turn_count, second, side };

  Kind kind;
  std::int64_t item = 0;  ///< Which apple or turn, from 1.

  [[nodiscard]] Text name() const;
  /// Says that `spelling` is not such a value.
  [[nodiscard]] Text unexpected(std::string_view spelling) const;
  [[nodiscard]] Text outside(Range range, std::string_view spelling) const;
};

}  // namespace snake
