#pragma once

#include "text/refusal.hpp"
#include "view/style.hpp"

namespace snake {

/// `FILE:LINE:COLUMN: error: cause`, an excerpt of the line with a caret, and the likely slip.
std::string refusal_text(const Style& style, const std::string& file, const Refusal& refusal);

/// `snake: error: cause`.
std::string failure_text(const Style& style, const Text& cause);

/// `FILE:LINE: text`.
std::string located_text(const Style& style, const std::string& file, std::int64_t line,
                         const Text& text);

}  // namespace snake
