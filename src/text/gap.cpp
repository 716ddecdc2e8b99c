#include "text/gap.hpp"

#include <algorithm>

#include "text/utf8.hpp"

namespace snake {

Gap gap_between(std::string_view number, std::string_view separators, std::string_view next) {
  if (separators.empty()) return Gap::parts;  // An overlong number was cut, and will be refused.
  const char32_t separator = take_character(separators);
  if (!separators.empty()) return Gap::parts;
  if (separator == ' ' && !next.starts_with("000")) return Gap::parts;

  const std::size_t digits = std::min(next.find_first_not_of("0123456789"), next.size());
  const bool thousands = number.size() <= 3 && '1' <= number[0] && number[0] <= '9' &&
                         digits == 3 && separator != ';' && separator != '\t';
  if (!thousands && !is_invisible(separator)) return Gap::parts;
  return next.starts_with('0') ? Gap::joins : Gap::may_join;
}

}  // namespace snake
