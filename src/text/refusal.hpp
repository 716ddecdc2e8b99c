// What is wrong with an input, and where.
#pragma once

#include "game/game.hpp"
#include "wording/text.hpp"

namespace snake {

/// A large power of ten is easier to read as one.
inline std::string limit_text(std::int64_t limit) {
  const std::string digits = std::to_string(limit);
  const bool power = digits.size() > 6 && digits[0] == '1' && digits.find_last_not_of('0') == 0;
  return power ? "10^" + std::to_string(digits.size() - 1) : digits;
}

/// One value of a game's text, such as the row of the third apple.
struct Field {
  enum class Kind : std::uint8_t { size, apple_count, row, column, turn_count, second, side };

  Kind kind;
  std::int64_t item = 0;  ///< Which apple or turn, from 1.

  [[nodiscard]] Text name() const {
    constexpr std::array<Key, 7> names = {"field.size",   "field.apple_count", "field.row",
                                          "field.column", "field.turn_count",  "field.second",
                                          "field.side"};
    return say(names[static_cast<std::size_t>(kind)], item);
  }

  /// Says that `spelling` is not such a value.
  [[nodiscard]] Text unexpected(std::string_view spelling) const {
    return say("input.unexpected", name(), spelling);
  }

  [[nodiscard]] Text outside(Range range, std::string_view spelling) const {
    return say("input.outside", name(), range.least, limit_text(range.most), spelling);
  }
};

/// Something to say of a line.
struct Note {
  std::int64_t line;
  Text text;
};

/// A spot in the input, with the printable text of its line on either side.
struct Place {
  std::int64_t line = 1;
  std::int64_t column = 1;
  std::string before = {};
  std::string after = {};
};

/// An InputError with all that the command needs to print an excerpt, in any language.
class Refusal : public InputError {
 public:
  Refusal(const Place& where, const Text& why, const Text& likely_slip)
      : InputError(say("input.summary", where.line, where.column, why, likely_slip).english,
                   where.line, where.column),
        place(where),
        cause(why),
        hint(likely_slip) {}

  Place place;
  Text cause;
  Text hint;
};

}  // namespace snake
