// The forms of a result beyond the terminal's own: JSON lines, the page, a table and Markdown.
#pragma once

#include "report/table.hpp"

namespace snake {

/// These are the same in every language.
std::string json_line(const Outcome& outcome);
std::string json_line(const Step& step);
std::string json_line(const Report& report);

/// All that the replay shows, as JSON that is safe inside a script element.
std::string page_data(const Comparison& comparison, const std::string& title, Locale locale);

/// It has no games if none failed.
std::string page_data(const Report& report, Locale locale);

/// Every page starts with this, which is how one is known to be ours to replace.
inline constexpr std::string_view page_signature = "<!doctype html>\n<!-- A snake replay. -->\n";

/// One HTML file that replays a game offline. `data` is from page_data.
std::string page_html(const std::string& data);

/// For a pull request, with the failing inputs folded under it. `left_out` are the files that may
/// be solutions, but were not judged.
std::string table_markdown(Locale locale, std::span<const Report> reports,
                           std::span<const std::string> left_out = {});

}  // namespace snake
