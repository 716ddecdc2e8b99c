// What `snake check` tells people.
#pragma once

#include <span>

#include "check/examine.hpp"
#include "view/style.hpp"

namespace snake {

/// One program's check.
struct Report {
  std::string program;
  Findings findings;
  std::string compile_errors = {};
};

Text name_of(Verdict verdict);

/// What the program did, in a few words.
Text outcome_of(const Trial& trial);

/// The whole story of one program, on one screen.
std::string report_text(const Style& style, const Report& report);

/// A row for each program.
std::string table_text(const Style& style, std::span<const Report> reports);

std::string catalogue_text(const Style& style);

/// A progress bar that fits on one line.
std::string progress_text(const Style& style, const std::string& program, std::size_t done,
                          std::size_t total);

}  // namespace snake
