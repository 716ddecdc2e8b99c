// Many programs, or many mistakes, at a glance.
#pragma once

#include "view/report.hpp"
#include "view/style.hpp"

namespace snake {

/// A row for each program.
std::string table_text(const Style& style, std::span<const Report> reports);

/// The same for a pull request, with the failing inputs folded under it.
std::string table_markdown(Language language, std::span<const Report> reports);

std::string catalogue_text(const Style& style);

}  // namespace snake
