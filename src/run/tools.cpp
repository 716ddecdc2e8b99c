#include "run/tools.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <iterator>
#include <sstream>

#include "check/tokens.hpp"
#include "wording/text.hpp"

namespace snake::run {
namespace {

namespace fs = std::filesystem;

/// The starts of the variables that change how a language compiles or runs. The judge had none.
constexpr auto steering_variables = std::to_array<std::string_view>({"PYTHON",
                                                                     "NODE_",
                                                                     "JAVA_TOOL_OPTIONS=",
                                                                     "_JAVA_",
                                                                     "JDK_",
                                                                     "JAVA_OPTS=",
                                                                     "CLASSPATH=",
                                                                     "KOTLIN_OPTS=",
                                                                     "RUST_",
                                                                     "RUSTFLAGS=",
                                                                     "LSAN_",
                                                                     "MALLOC_",
                                                                     "GLIBC_TUNABLES=",
                                                                     "GLIBCXX_",
                                                                     "LD_PRELOAD=",
                                                                     "LD_DEBUG",
                                                                     "GCC_COLORS=",
                                                                     "CPATH=",
                                                                     "C_INCLUDE_PATH=",
                                                                     "CPLUS_INCLUDE_PATH=",
                                                                     "DEPENDENCIES_OUTPUT=",
                                                                     "DEBUGINFOD_"});

/// What tools and runtimes say when the machine, and not the source, has failed them.
constexpr auto complaints = std::to_array<std::string_view>(
    {"No space left on device", "Disk quota exceeded", "Read-only file system",
     "failed to map segment", "error while loading shared libraries", "signal terminated program",
     "Error occurred during initialization of VM"});

}  // namespace

Words words_in(std::string_view text) {
  std::istringstream words{std::string(text)};
  return {std::istream_iterator<std::string>(words), {}};
}

std::optional<std::string> find_tool(std::string_view name) {
  const char* path = std::getenv("PATH");
  std::istringstream folders(path != nullptr ? path : "/usr/bin:/bin");
  for (std::string folder; std::getline(folders, folder, ':');) {
    const fs::path tool = fs::absolute(fs::path(folder) / name);
    if (os::is_executable(tool)) return tool;
  }
  return std::nullopt;
}

std::string required_tool(std::string_view name, std::string_view package) {
  if (std::optional<std::string> tool = find_tool(name)) return *tool;
  throw Failure(say("run.missing_tool", name, package));
}

os::Command command_in(const fs::path& folder, Words words, bool users_own) {
  const Words ours = {"LC_ALL=C.UTF-8",
                      "LANGUAGE=",
                      "FORCE_COLOR=0",
                      "PYTHON_COLORS=0",
                      "PYTHONHASHSEED=0",
                      "PYTHONDONTWRITEBYTECODE=1",
                      "ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1",
                      "UBSAN_OPTIONS=print_stacktrace=1",
                      "TMPDIR=" + folder.string()};
  Words environment = ours;
  for (const std::string& setting : os::environment()) {
    const auto replaces = [&](std::string_view our) {
      return setting.starts_with(our.substr(0, our.find('=') + 1));
    };
    const auto steers = [&](std::string_view start) { return setting.starts_with(start); };
    if (std::ranges::any_of(ours, replaces)) continue;
    if (users_own || std::ranges::none_of(steering_variables, steers))
      environment.push_back(setting);
  }
  return {std::move(words), folder, environment};
}

os::Result run_command(const os::Command& command, const os::Allowance& allowance) {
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

os::Result run_tool(const os::Command& command) {
  os::Result result = run_command(command, tool_allowance);
  if (result.ending == os::Ending::exited) return result;
  acquit_machine(result, vast_address_space);
  throw Failure(say("run.tool_stopped", fs::path(command.words.front()).filename().string()));
}

void acquit_machine(const os::Result& failed, std::int64_t address_space_needed) {
  if (const std::optional<char> flag = os::ulimit_to_blame(failed, address_space_needed)) {
    throw Failure(say("run.low_ulimit", std::string(1, *flag)));
  }
  if (failed.ending == os::Ending::killed) throw Failure(say("run.killed"));
  const std::string said = failed.errors + '\n' + failed.output;
  for (const std::string_view line : lines_of(said)) {
    const auto is_in_line = [&](std::string_view complaint) { return has(line, complaint); };
    if (std::ranges::any_of(complaints, is_in_line)) throw Failure(say("run.machine", line));
  }
}

}  // namespace snake::run
