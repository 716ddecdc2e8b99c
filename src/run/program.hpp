#pragma once

#include <memory>
#include <set>

#include "run/build.hpp"
#include "run/scratch.hpp"

namespace snake::run {

/// What the user chose. What is left out is the judge's.
struct Settings {
  std::optional<std::string> command = {};  ///< A shell command, with `{}` for the file.
  std::string flags = {};
  std::optional<double> cpu_seconds = {};
  std::optional<double> wall_seconds = {};
  std::optional<std::int64_t> megabytes = {};
  std::int64_t output_kilobytes = 1024;
};

/// Someone's program, built from a copy in a private folder. Each run gets a folder of its own.
class Program {
 public:
  /// Throws Failure unless the file can be read, and its tools are installed.
  static void require_runnable(const std::filesystem::path& file, const Settings& settings);

  /// With a command, the file may be empty: the command then runs as typed, in the current folder.
  Program(const std::filesystem::path& file, Settings settings);

  /// What the compiler said if it refused the program, which then cannot run.
  [[nodiscard]] std::optional<std::string> compile_errors() const;
  /// What the judge would want changed before it is handed in.
  [[nodiscard]] const std::vector<Text>& notes() const { return build_.notes; }

  /// Thread-safe. `seconds` can only tighten the time limits.
  [[nodiscard]] Result run(const std::string& input, std::optional<double> seconds = {},
                           bool empty_stdin = false) const;

  /// The same program, with its input also supplied in the files that it seems to read. Null if it
  /// seems to read none. `errors` is from a failed run.
  [[nodiscard]] std::unique_ptr<Program> with_files(const std::string& errors) const;

  /// Why it does not end cleanly on this input, with the line at fault if that can be found.
  [[nodiscard]] std::vector<Text> explain_crash(const std::string& input) const;

  /// What the sanitizers find on this input, in a language that has them.
  [[nodiscard]] std::vector<Text> find_memory_error(const std::string& input) const;

  [[nodiscard]] bool is_native() const { return toolchain_ != nullptr && toolchain_->is_native; }
  [[nodiscard]] const Limits& limits() const { return limits_; }

 private:
  /// Another build of `original`.
  Program(const Program& original, std::string source, bool sanitize);

  void build(bool sanitize);
  [[nodiscard]] std::vector<Text> locate(const std::string& errors) const;

  std::filesystem::path file_;
  Settings settings_;
  const Toolchain* toolchain_;  // Null for a command.
  Limits limits_;
  Scratch scratch_;
  std::string source_;  // As shown in messages, and as the next build's start.
  Build build_;
  std::string script_;  // What each run finds in its folder, if it is a script.
  std::set<std::filesystem::path> supplied_files_;
};

}  // namespace snake::run
