// The command line, and a function for each command, which throws if it cannot be done.
#pragma once

#include "cli/console.hpp"
#include "run/program.hpp"
#include "suite/generator.hpp"

namespace snake {

enum ExitCode : std::uint8_t { success = 0, verdict_is_no = 1, cannot_do = 2 };

struct Options;
using Command = ExitCode(const Options& options, const Console& console);
Command solve_command;
Command validate_command;
Command trace_command;
Command check_command;
Command mistakes_command;
Command gen_command;

/// Each command reads the fields that its flags set.
struct Options {
  Command* command = nullptr;
  Locale locale = locale_of_environment();
  std::string text;  ///< The help or the version, to print in place of the command.
  std::vector<std::string> files;
  bool json = false;
  std::optional<std::string> html;
  bool force = false;
  std::optional<std::uint64_t> seed;

  // trace
  bool all = false;
  bool play = false;
  std::optional<std::string> mistake;
  std::optional<std::int64_t> game;

  // check
  std::vector<std::string> inputs;
  bool find = false;
  bool allow_empty = false;
  bool markdown = false;
  std::optional<std::string> save;
  std::optional<std::size_t> rounds;
  std::optional<unsigned> jobs;
  std::optional<double> shrink_seconds;
  run::Settings settings;

  // gen
  std::optional<std::string> suite;
  Shape shape;

  [[nodiscard]] std::vector<std::string> files_or_standard_input() const {
    return files.empty() ? std::vector<std::string>{"-"} : files;
  }
};

using Arguments = std::vector<std::string>;

/// Throws Failure for wrong usage, and leaves in `options` the language in which to say it.
void parse_options(Arguments arguments, Options& options);

}  // namespace snake
