// Habits fail on the judge whatever the logic, and so hide it.
#pragma once

#include "check/lab.hpp"

namespace snake {

/// Whether a program, which failed `failure` as saved, takes its input from the files that
/// `with_files` supplies: it then acts differently, and the same with nothing on standard input.
bool reads_file(const Lab& as_saved, const Runner& with_files, const Trial& failure);

/// Whether it prints its answer among other things. `logic_is_known` says that a catalogued
/// mistake predicts its last numbers; otherwise a right answer must be seen in some output.
bool prints_extra(const Trials& evidence, bool logic_is_known);

/// Whether the first number printed is right more often than the last.
bool answers_first(const Trials& evidence);

/// Whether it solves the samples with CRLF line ends, and not with the judge's LF.
bool needs_crlf(const Lab& lab, const Trials& evidence);

}  // namespace snake
