// What there is to tell of a check, wherever it is told.
#pragma once

#include "report/replay.hpp"

namespace snake {

/// One program's check.
struct Report {
  std::string program;
  Findings findings = {};
  std::optional<Text> not_judged = {};  ///< Why it could not be run. There are then no findings.
  std::string command = {};             ///< That checks it again, ready for a shell.

  [[nodiscard]] bool accepted() const {
    return !not_judged && findings.verdict == Verdict::accepted;
  }
};

Text name_of(Verdict verdict);
Text passes_of(const Findings& findings);

/// Whether a program that failed passes the samples. Empty if they were not run, or it is accepted.
Text samples_of(const Findings& findings, bool brief = false);

/// The right answer, and what the program gave.
Text answers_of(const Trial& trial);
/// The same for the game that is shown, which may have been run with a habit set aside.
Text failing_answers(const Findings& findings);

/// The moment that decides the failing game.
struct Scene {
  Comparison comparison;  ///< With the program's own snake, or a named mistake's, or neither.
  std::int64_t second;
  Text caption;
  Text title = {};  ///< Of the second snake, where there is room for more than a word.
};

/// A game must have failed.
Scene deciding_scene(const Findings& findings);

inline constexpr std::size_t most_error_lines = 12;

/// Printable, and cut if they are long.
std::vector<std::string> last_lines(std::string_view text, std::size_t count = most_error_lines);
std::vector<std::string> compiler_lines(const Findings& findings);

}  // namespace snake
