// Output for programs: one object a line, the same in every language.
#pragma once

#include "view/replay.hpp"
#include "view/report.hpp"

namespace snake {

std::string json_line(const Outcome& outcome);
std::string json_line(const Step& step);
std::string json_line(const Report& report);

/// All that the replay page shows, in a form that is safe inside a script element. `remarks` go
/// under the title.
std::string page_data(const Comparison& comparison, const std::string& title,
                      const std::vector<Text>& remarks, Language language);

}  // namespace snake
