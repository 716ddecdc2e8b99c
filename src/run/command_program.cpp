#include "run/command_program.hpp"

#include "check/tokens.hpp"
#include "run/local_files.hpp"
#include "run/source_text.hpp"
#include "run/users_script.hpp"
#include "wording/text.hpp"

namespace snake::run {
namespace {

namespace fs = std::filesystem;

/// The shell's `$0`, with which it signs its own complaints.
constexpr std::string_view shell_name = "snake-shell";

/// The shell reports a command that was killed as an exit code of its own, and in a word.
os::Result past_the_shell(os::Result result) {
  if (result.ending == os::Ending::exited && result.code == 128 + 9 && has(result.errors, "Killed"))
    result.ending = os::Ending::killed;
  return result;
}

/// The shell exits with 126 or 127 when it cannot start what it is told to.
void require_started(const os::Result& result, std::string_view flag) {
  if (result.ending != os::Ending::exited || (result.code != 126 && result.code != 127)) return;
  for (const std::string_view line : lines_of(result.errors)) {
    if (!line.starts_with(shell_name)) continue;
    throw Failure(say("run.bad_command", flag, line.substr(shell_name.size() + 2)));
  }
}

}  // namespace

CommandProgram::CommandProgram(fs::path file, std::string bytes, Settings settings)
    : LocalProgram(std::move(file), std::move(bytes), std::move(settings), nullptr),
      script_(settings_.command.value_or("")) {
  std::optional<std::string> build = settings_.build;
  if (!file_.empty()) {
    const fs::path folder = furnishing_.model->path() / nested_folder;
    put_file(folder / copy_name_, source_);
    if (!build && !has(script_, "{}")) script_ += " {}";
    script_ = moved_to(folder, script_, !build);
    if (build) build = moved_to(folder, *build, true);
  }
  if (build) run_build(*build);
}

os::Command CommandProgram::command(const RunFolder& folder, const Request& /*request*/) const {
  return in_shell(script_, folder.path());
}

std::unique_ptr<LocalProgram> CommandProgram::with_source(std::string source) const {
  if (source == source_) return std::make_unique<CommandProgram>(*this);
  return std::make_unique<CommandProgram>(file_, std::move(source), settings_);
}

Reply CommandProgram::reply_to(const os::Result& result, const os::Allowance& allowance,
                               const RunFolder& folder) const {
  require_started(result, "--command");
  return LocalProgram::reply_to(past_the_shell(result), allowance, folder);
}

os::Command CommandProgram::in_shell(const std::string& script, const fs::path& folder) const {
  os::Command shell = command_in(
      folder,
      {"/bin/sh", "-c", script, std::string(shell_name), "./" + copy_name_, fs::current_path()},
      true);
  if (file_.empty()) shell.folder = fs::current_path();
  return shell;
}

void CommandProgram::run_build(const std::string& script) {
  const os::Result result = run_tool(in_shell(script, furnishing_.model->path() / nested_folder));
  if (result.succeeded()) return;
  require_started(result, "--build");
  acquit_machine(result, 0);
  const std::string said = result.errors + result.output;
  // The shell adds 128 to the signal that stopped a command.
  if (without_trailing_space(said).empty() || result.code > 128) {
    throw Failure(say("run.build_failed", result.code));
  }
  build_.errors = said;
}

}  // namespace snake::run
