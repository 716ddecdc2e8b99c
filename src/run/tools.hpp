// The machine's compilers and interpreters.
#pragma once

#include <optional>

#include "run/process.hpp"

namespace snake::run {

/// The absolute path of a command on PATH, if it is there.
std::optional<std::string> find_tool(std::string_view name);

/// Unless the command is on PATH, throws a Failure that names the Debian package to install.
void require_tool(std::string_view name, std::string_view package);

/// A command in the setting that all of ours get: a UTF-8 locale, no colour, and temporary files
/// inside `folder`.
Command command_in(const std::filesystem::path& folder, std::vector<std::string> words,
                   std::string input = {});

/// Ample for any compiler, and an end for one that runs away.
inline constexpr Limits tool_limits = {60, 120, std::int64_t{2} << 30, 16 << 20};

}  // namespace snake::run
