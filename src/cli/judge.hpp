// Joins `run`, which knows processes, to `check`, which knows games.
#pragma once

#include "cli/console.hpp"
#include "cli/options.hpp"
#include "view/report.hpp"

namespace snake {

/// Builds a program and examines it on the games. An empty file means the bare `--command`.
Report judge(const std::string& file, const std::vector<Game>& games, const Options& options,
             const Console& console);

}  // namespace snake
