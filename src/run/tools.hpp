// The machine's compilers and interpreters.
#pragma once

#include "os/os.hpp"

namespace snake::run {

using Words = std::vector<std::string>;

Words words_in(std::string_view text);

/// The absolute path of a command on PATH, if it is there.
std::optional<std::string> find_tool(std::string_view name);

/// The same, or else throws a Failure that names the Debian package to install.
std::string required_tool(std::string_view name, std::string_view package);

/// A command in the setting that all of ours get: a UTF-8 locale, no colour, and temporary files
/// inside `folder`. Unless it is the user's own, the variables that steer languages are left out.
os::Command command_in(const std::filesystem::path& folder, Words words, bool users_own = false);

/// As os::execute, but throws Failure if the command cannot start.
os::Result run_command(const os::Command& command, const os::Allowance& allowance);

/// Ample for any compiler, and an end for one that runs away.
inline constexpr os::Allowance tool_allowance = {180, 300, std::int64_t{4} << 30, 16 << 20};

/// What a virtual machine reserves, or a tool that may be one.
inline constexpr std::int64_t vast_address_space = std::int64_t{32} << 30;

/// Throws Failure unless the tool comes to its own end.
os::Result run_tool(const os::Command& command);

/// Throws Failure if a run's bad end may be the machine's doing, and not the program's.
void acquit_machine(const os::Result& failed, std::int64_t address_space_needed);

}  // namespace snake::run
