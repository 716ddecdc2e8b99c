// The Subject of this machine.
#pragma once

#include <filesystem>

#include "languages/language.hpp"

namespace snake::run {

/// What the user chose. What is left out is the judge's.
struct Settings {
  std::optional<std::string> command = {};  ///< A shell command, with `{}` for the file.
  std::optional<std::string> build = {};    ///< Another, run once before it.
  std::string flags = {};
  std::optional<double> cpu_seconds = {};
  std::optional<double> wall_seconds = {};
  std::optional<std::int64_t> megabytes = {};
  std::int64_t output_kilobytes = judge_output_kilobytes;
};

/// Someone's program, built from a copy in a private folder. With a command, the file may be
/// empty: the command then runs as typed, in the current folder. `text` stands in for the file's
/// own. Throws Failure unless the file can be read, and its tools are installed.
std::unique_ptr<Subject> load_program(const std::filesystem::path& file, const Settings& settings,
                                      const std::optional<std::string>& text = {});

}  // namespace snake::run
