// What a user takes away from a check: the failing game, its page, and the command to try again.
#pragma once

#include "cli/console.hpp"
#include "cli/options.hpp"
#include "view/report.hpp"

namespace snake {

/// Under the program's name, with a number added if that is taken by another game.
void save_failure(const Report& report, const std::string& file, const Options& options,
                  const Console& console);

void save_page(const Report& report, const Options& options, const Console& console);

/// For a shell, with the flags that say how to run the program.
std::string command_to_check(const std::string& file, const run::Settings& settings);

}  // namespace snake
