#include "run/crash.hpp"

#include <algorithm>
#include <charconv>
#include <sstream>

namespace snake::run {
namespace {

bool has(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

/// The number that follows `mark` in the line, or 0.
int number_after(std::string_view line, std::string_view mark) {
  int number = 0;
  if (has(line, mark))
    std::from_chars(line.begin() + line.find(mark) + mark.size(), line.end(), number);
  return number;
}

/// What the line says went wrong, if it is that kind of line, without addresses that change.
std::string cause_in(std::string line) {
  for (const std::string_view mark : {"runtime error: ", "ERROR: AddressSanitizer: ",
                                      "Exception in thread \"main\" ", "what():  "}) {
    if (!has(line, mark)) continue;
    line.erase(0, line.find(mark) + mark.size());
    return line.substr(0, std::min({line.find(" on "), line.find(" 0x"), line.size()}));
  }
  if (has(line, "Assertion ")) return line.substr(line.find("Assertion "));
  const std::string first_word = line.substr(0, line.find_first_of(" :"));
  return first_word.ends_with("Error") || first_word.ends_with("Exception") ? line : "";
}

}  // namespace

std::optional<Crash> find_crash(const std::string& errors, const std::string& source_name) {
  // Python lists the innermost frame last, and ends with the cause. The others do the reverse.
  const bool python = source_name.ends_with(".py");
  Crash crash = {0, ""};
  std::istringstream lines(errors);
  for (std::string line; std::getline(lines, line);) {
    const int number = number_after(line, source_name + (python ? "\", line " : ":"));
    if (number > 0 && (python || crash.line == 0)) crash.line = number;
    if (python && !line.empty()) crash.cause = line;
    if (crash.cause.empty()) crash.cause = cause_in(line);
  }
  return crash.line > 0 ? std::optional(crash) : std::nullopt;
}

bool ran_out_of_memory(const std::string& errors) {
  return has(errors, "MemoryError") || has(errors, "std::bad_alloc") ||
         has(errors, "heap out of memory");
}

}  // namespace snake::run
