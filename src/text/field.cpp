#include "text/field.hpp"

#include <array>

namespace snake {
namespace {

/// A large power of ten is easier to read as one.
std::string limit_text(std::int64_t limit) {
  const std::string digits = std::to_string(limit);
  const bool power = digits.size() > 6 && digits[0] == '1' && digits.find_last_not_of('0') == 0;
  return power ? "10^" + std::to_string(digits.size() - 1) : digits;
}

}  // namespace

Text Field::name() const {
  constexpr std::array<Key, 7> names = {"field.size",   "field.apple_count", "field.row",
                                        "field.column", "field.turn_count",  "field.second",
                                        "field.side"};
  return say(names[static_cast<std::size_t>(kind)], item);
}

Text Field::unexpected(std::string_view spelling) const {
  return say("input.unexpected", name(), spelling);
}

Text Field::outside(Range range, std::string_view spelling) const {
  return say("input.outside", name(), range.least, limit_text(range.most), spelling);
}

}  // namespace snake
