// Results, as a terminal shows them.
#pragma once

#include "report/report.hpp"
#include "terminal/columns.hpp"

namespace snake {

/// The whole story of one program, on a screen of 24 rows.
std::string report_text(const Style& style, const Report& report);

/// All that the program printed on each of the user's own games, beside the right game.
std::string own_runs_text(const Style& style, const Trials& runs);

/// A progress bar that fits on one line.
std::string progress_text(const Style& style, const std::string& program, std::size_t done,
                          std::size_t total);

/// A row for each program.
std::string table_text(const Style& style, std::span<const Report> reports);

std::string catalogue_text(const Style& style);

}  // namespace snake
