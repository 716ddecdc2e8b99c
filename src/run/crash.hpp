// Reads what a failed run wrote to standard error. `copy_name` is the source's name in it, and
// tells the language.
#pragma once

#include "check/subject.hpp"

namespace snake::run {

/// The innermost frame of the stack trace that is in the source, and the first cause of all.
std::optional<Crash> find_crash(const std::string& errors, const std::string& copy_name);

bool ran_out_of_memory(const std::string& errors, const std::string& copy_name);

/// Python and Java exit with 0 all the same.
bool a_thread_died(const std::string& errors);

}  // namespace snake::run
