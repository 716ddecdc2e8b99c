#pragma once

#include "view/replay.hpp"

namespace snake {

/// Every page starts with this, which is how one is known to be ours to replace.
inline constexpr std::string_view page_signature = "<!doctype html>\n<!-- A snake replay. -->\n";

/// One HTML file that replays the game offline. `remarks` go under the title.
std::string page_html(const Comparison& comparison, const std::string& title,
                      std::vector<Text> remarks, Language language);

}  // namespace snake
