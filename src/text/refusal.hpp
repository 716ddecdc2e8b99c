#pragma once

#include <snake/snake.hpp>
#include <string>

#include "wording/text.hpp"

namespace snake {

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
