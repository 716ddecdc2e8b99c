#pragma once

#include <optional>
#include <string>

namespace snake::run {

struct Crash {
  int line;           ///< In the source, from 1.
  std::string cause;  ///< In the words of the language or the sanitizer.
};

/// Reads a stack trace from Python, Java, Node or a sanitizer, and finds the innermost frame in the
/// file called `source_name`.
std::optional<Crash> find_crash(const std::string& errors, const std::string& source_name);

/// Whether a run's errors say that the language's runtime was refused memory.
bool ran_out_of_memory(const std::string& errors);

}  // namespace snake::run
