#pragma once

#include "run/local_program.hpp"
#include "run/users_script.hpp"

namespace snake::run {

/// A program that the user's own shell commands build and run.
class CommandProgram : public LocalProgram {
 public:
  CommandProgram(const fs::path& file, const Language& language, std::string bytes,
                 Settings settings)
      : LocalProgram(file, language, std::move(bytes), std::move(settings)),
        script_(settings_.command.value_or("")) {
    std::optional<std::string> build = settings_.build;
    if (!file_.empty()) {
      put_file(model_folder() / copy_.name, source_.text);
      if (!build && !has(script_, "{}")) script_ += " {}";
      script_ = moved_to(model_folder(), script_, !build);
      if (build) build = moved_to(model_folder(), *build, true);
    }
    build_ = describe_build(language_, source_, std::nullopt);
    if (build) run_build(*build);
  }

 private:
  /// The shell's `$0`, with which it signs its own complaints.
  static constexpr std::string_view shell_name = "snake-shell";
  /// The shell exits with this, plus the signal, when a signal stops a command.
  static constexpr int signalled = 128;
  static constexpr int sigkill = 9;

  /// The shell exits with 126 or 127 when it cannot start what it is told to.
  static void require_started(const os::Result& result, std::string_view flag) {
    if (result.ending != os::Ending::exited || (result.code != 126 && result.code != 127)) return;
    for (const std::string_view line : lines_of(result.errors)) {
      if (!line.starts_with(shell_name)) continue;
      throw Failure(say("run.bad_command", flag, line.substr(shell_name.size() + 2)));
    }
  }

  [[nodiscard]] os::Command command(const RunFolder& folder,
                                    const Request& request) const override {
    return in_shell(script_, folder.path(), request.hash_seed);
  }

  void require_own_fault(const os::Result& failed) const override {
    require_started(failed, "--command");
    if (failed.code == signalled + sigkill && has(failed.errors, "Killed"))
      throw Failure(say("run.killed"));
    rule_out_machine_fault(failed, vast_address_space);
  }

  [[nodiscard]] os::Command in_shell(const std::string& script, const fs::path& folder,
                                     int hash_seed = 0) const {
    os::Command shell = command_in(
        folder,
        {"/bin/sh", "-c", script, std::string(shell_name), "./" + copy_.name, fs::current_path()},
        hash_seed, true);
    if (file_.empty()) shell.folder = fs::current_path();
    return shell;
  }

  void run_build(const std::string& script) {
    const os::Result result = run_tool(in_shell(script, model_folder()));
    if (result.succeeded()) return;
    require_started(result, "--build");
    rule_out_machine_fault(result, 0);
    const std::string said = result.errors + result.output;
    if (without_trailing_space(said).empty() || result.code > signalled) {
      throw Failure(say("run.build_failed", result.code));
    }
    build_ = describe_build(language_, source_, said);
  }

  std::string script_;
};

}  // namespace snake::run
