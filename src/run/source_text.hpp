#pragma once

#include "run/language.hpp"

namespace snake::run {

/// As it would be after pasting it into the judge: with LF.
std::string as_pasted(std::string_view utf8);

/// The copy is UTF-8, whatever a comment in its first two lines declares.
Copy prepare_python(std::string_view source);

std::string replace_all(std::string_view text, std::string_view from, std::string_view to);

}  // namespace snake::run
