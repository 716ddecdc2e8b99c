// The machine's compilers and interpreters.
#pragma once

#include <iterator>

#include "run/files.hpp"
#include "run/machine_faults.hpp"

namespace snake::run {

using Words = std::vector<std::string>;

inline Words words_in(std::string_view text) {
  std::istringstream words{std::string(text)};
  return {std::istream_iterator<std::string>(words), {}};
}

/// The absolute path of a command on PATH, if it is there.
inline std::optional<std::string> find_tool(std::string_view name) {
  const char* path = std::getenv("PATH");
  std::istringstream folders(path != nullptr ? path : "/usr/bin:/bin");
  for (std::string folder; std::getline(folders, folder, ':');) {
    const fs::path tool = fs::absolute(fs::path(folder) / name);
    if (os::is_executable(tool)) return tool;
  }
  return std::nullopt;
}

/// The same, or else throws a Failure that names the Debian package to install.
inline std::string required_tool(std::string_view name, std::string_view package) {
  if (std::optional<std::string> tool = find_tool(name)) return *tool;
  throw Failure(say("run.missing_tool", name, package));
}

/// A command in the setting that all of ours get: a UTF-8 locale, no colour, and temporary files
/// inside `folder`. Unless it is the user's own, the variables that steer languages are left out.
inline os::Command command_in(const fs::path& folder, Words words, int hash_seed = 0,
                              bool users_own = false) {
  Words environment = {"LC_ALL=C.UTF-8", "LANGUAGE=", "TMPDIR=" + folder.string()};
  Words left_out;
  if (!users_own) left_out = {"MALLOC_", "GLIBC_TUNABLES=", "LD_PRELOAD=", "LD_DEBUG"};
  // Those of every language, since a command may start any.
  for (const Language& language : languages()) {
    const Toolchain& toolchain = language.toolchain;
    for (const std::string_view setting : toolchain.environment)
      environment.push_back(replace_all(setting, "{seed}", std::to_string(hash_seed)));
    if (users_own) continue;
    left_out.insert(left_out.end(), toolchain.steering_variables.begin(),
                    toolchain.steering_variables.end());
  }
  for (const std::string& ours : environment)
    left_out.push_back(ours.substr(0, ours.find('=') + 1));
  for (const std::string& setting : os::environment()) {
    const auto fits = [&](const std::string& start) { return setting.starts_with(start); };
    if (std::ranges::none_of(left_out, fits)) environment.push_back(setting);
  }
  return {std::move(words), folder, environment};
}

/// As os::execute, but throws Failure if the command cannot start.
inline os::Result run_command(const os::Command& command, const os::Allowance& allowance) {
  try {
    return os::execute(command, allowance);
  } catch (const std::system_error& error) {
    const fs::path program = command.words.front();
    const Text cause = system_error_text(error.code().value());
    const bool is_ours = has(program.string(), "/snake-");
    if (is_ours && error.code() == std::errc::permission_denied) throw Failure(say("run.noexec"));
    throw Failure(say("run.cannot_start", program.filename().string(), cause));
  }
}

/// Ample for any compiler, and an end for one that runs away.
inline constexpr os::Allowance tool_allowance = {180, 300, std::int64_t{4} << 30, 16 << 20};

/// Throws Failure unless the tool comes to its own end.
inline os::Result run_tool(const os::Command& command) {
  os::Result result = run_command(command, tool_allowance);
  if (result.ending == os::Ending::exited) return result;
  rule_out_machine_fault(result, vast_address_space);
  throw Failure(say("run.tool_stopped", fs::path(command.words.front()).filename().string()));
}

}  // namespace snake::run
