// Output for programs: one object a line, the same in every language.
#pragma once

#include "view/report.hpp"

namespace snake {

std::string json_line(const Outcome& outcome);
std::string json_line(const Step& step);
std::string json_line(const Report& report);

}  // namespace snake
