// One function, and one file, a command. Each throws if the job cannot be done.
#pragma once

#include "cli/console.hpp"
#include "cli/options.hpp"

namespace snake {

enum ExitCode : std::uint8_t { success = 0, verdict_is_no = 1, cannot_do = 2 };

ExitCode solve_command(const Options& options, const Console& console);
ExitCode validate_command(const Options& options, const Console& console);
ExitCode trace_command(const Options& options, const Console& console);
ExitCode check_command(const Options& options, const Console& console);
ExitCode gen_command(const Options& options, const Console& console);

}  // namespace snake
