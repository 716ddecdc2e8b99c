// All that the replay shows, as JSON that is safe inside a script element.
#pragma once

#include "view/report.hpp"

namespace snake {

std::string page_data(const Comparison& comparison, const std::string& title, Language language);

/// It has no games if none failed.
std::string page_data(const Report& report, Language language);

}  // namespace snake
