// The shell scripts of --command and --build, which are written for the user's own folder.
#pragma once

#include <filesystem>
#include <string>

namespace snake::run {

/// Makes a script fit to run in `folder`, with the copy's name as `$1` and the user's folder as
/// `$2`. The user's files that it names are copied to `folder`, so that it can neither change them
/// nor mistake them for what it has built. A large folder is used where it is, and so is a tool
/// that the script opens with, which may need what lies round it.
std::string moved_to(const std::filesystem::path& folder, std::string script,
                     bool may_open_with_tool);

}  // namespace snake::run
