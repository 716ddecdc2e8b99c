#pragma once

#include <string>
#include <string_view>

namespace snake {

/// Every page starts with this, which is how one is known to be ours to replace.
inline constexpr std::string_view page_signature = "<!doctype html>\n<!-- A snake replay. -->\n";

/// One HTML file that replays a game offline. `data` is from page_data.
std::string page_html(const std::string& data);

}  // namespace snake
