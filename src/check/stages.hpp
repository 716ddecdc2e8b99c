// The stages of a check, in their order. Each has a file of its own.
#pragma once

#include "check/lab.hpp"

namespace snake {

/// The findings, and the runs that they rest on. It only grows.
struct Evidence : Findings {
  Trials as_saved;     ///< The judge's runs of the suite, up to the first failure.
  Trials past_habits;  ///< Runs with the habits set aside, which show the logic.

  /// Adds a line to look at, unless it is there already or there are enough.
  void point_at(const Subject& subject, int line, const Text& values = {});
};

/// Names the likely cause of a compile error, where it is a habit.
void explain_refusal(const Subject& subject, Evidence& evidence);

/// Gives the verdict.
void judge(const Lab& lab, Evidence& evidence);

/// Looks for misuse of memory in a program that has been accepted.
void sanitize(const Lab& lab, Evidence& evidence);

/// Finds the habits that fail on the judge whatever the logic, and so hide it. Returns a lab that
/// looks past them.
Lab set_habits_aside(const Lab& as_saved, Evidence& evidence);

/// Finds a small game on which the logic fails, if it fails on any.
void shrink(const Lab& lab, Evidence& evidence);

/// Names the simplest mistake, or pair, that predicts every run.
void name(const Lab& lab, Evidence& evidence);

/// Says what the program does on the failing game, and on which lines.
void watch(const Lab& lab, Evidence& evidence);

}  // namespace snake
