#include "run/crash.hpp"

#include <algorithm>
#include <charconv>

#include "check/tokens.hpp"
#include "run/language.hpp"

namespace snake::run {
namespace {

/// The number that follows `mark` in the line, or 0.
int number_after(std::string_view line, std::string_view mark) {
  int number = 0;
  if (!has(line, mark)) return number;
  line.remove_prefix(line.find(mark) + mark.size());
  std::from_chars(line.data(), line.data() + line.size(), number);
  return number;
}

/// What the line says went wrong, if it is that kind of line, without addresses that change.
std::string_view cause_in(std::string_view line, const CrashPatterns& patterns) {
  for (const std::string_view mark : patterns.before_cause) {
    if (!has(line, mark)) continue;
    line.remove_prefix(line.find(mark) + mark.size());
    if (mark.ends_with('"')) line.remove_prefix(std::min(line.find("\" ") + 2, line.size()));
    return line.substr(
        0, std::min({line.find(" on address"), line.find(" on unknown"), line.find(" 0x")}));
  }
  if (has(line, "Assertion ")) return line.substr(line.find("Assertion "));
  const std::string_view first_word = line.substr(0, line.find_first_of(" :"));
  return first_word.ends_with("Error") || first_word.ends_with("Exception") ? line : "";
}

Crash read_traceback(const std::string& errors, const std::string& mark) {
  Crash crash;
  bool in_frames = false;
  for (const std::string_view line : lines_of(errors)) {
    if (const int number = number_after(line, mark)) crash.line = number;
    if (in_frames && !line.starts_with(' ')) crash.cause = line;
    in_frames = line.starts_with("  File ") || (in_frames && line.starts_with(' '));
  }
  return crash;
}

Crash read_stack_trace(const std::string& errors, const std::string& mark,
                       const CrashPatterns& patterns) {
  Crash crash;
  bool wants_line = true;
  for (const std::string_view line : lines_of(errors)) {
    // Java wraps an exception in others, and lists the first one last. Rust may break the line.
    const bool is_deeper = line.starts_with("Caused by: ");
    if (crash.cause.starts_with(mark) && crash.cause.ends_with(':')) crash.cause = line;
    if (crash.cause.empty() || is_deeper) crash.cause = cause_in(line, patterns);
    wants_line = wants_line || is_deeper;
    if (const int number = wants_line ? number_after(line, mark) : 0) {
      crash.line = number;
      wants_line = false;
    }
  }
  return crash;
}

}  // namespace

std::optional<Crash> find_crash(const std::string& errors, const std::string& copy_name) {
  const Toolchain* toolchain = toolchain_for(copy_name);
  const CrashPatterns& patterns = toolchain != nullptr ? toolchain->crash : CrashPatterns();
  const std::string mark = copy_name + std::string(patterns.before_line);
  const Crash crash = patterns.innermost_last ? read_traceback(errors, mark)
                                              : read_stack_trace(errors, mark, patterns);
  return crash.line > 0 && !copy_name.empty() ? std::optional(crash) : std::nullopt;
}

bool ran_out_of_memory(const std::string& errors, const std::string& copy_name) {
  const Toolchain* toolchain = toolchain_for(copy_name);
  return toolchain != nullptr && has(errors, toolchain->crash.out_of_memory);
}

bool a_thread_died(const std::string& errors) { return has(errors, "Exception in thread "); }

}  // namespace snake::run
