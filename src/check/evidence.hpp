// Each stage of a check adds to the evidence, and may change how the lab runs later games.
#pragma once

#include "check/lab.hpp"
#include "watch/edits.hpp"

namespace snake::stages {

/// An edit that broke no game, and put right that many of the failing games that were tried.
struct Gain {
  Edit edit;
  std::size_t mended;
  std::size_t tried;
  bool passes_suite = false;  ///< It was made in the source itself, and is the mend.
};

/// What the stages have found out. It only grows. The Findings' words are left to conclude().
struct Evidence : Findings {
  Trials as_saved = {};                       ///< The judge's runs of the suite that passed.
  bool is_past_the_limits = false;            ///< One of the user's own games is.
  std::optional<Trial> sanitized_crash = {};  ///< Of an accepted program.

  int failing_hash_seed = 0;
  bool depends_on_set_order = false;
  /// A variable's name and line, and a value with which it changes the result.
  std::optional<std::tuple<std::string, int, int>> unset_variable = {};

  bool reads_file = false;
  int file_line = 0;
  std::optional<Rewrite> rewrite = {};  ///< That takes a habit away.
  LineEnds line_ends = {};              ///< That it needs.
  Trials past_habits = {};              ///< Runs with the habits set aside, which show the logic.
  bool buries_answer = false;
  std::size_t games_untried = 0;

  bool shrinking_was_cut_short = false;
  std::optional<Game> also_crashes_on = {};

  std::optional<Crash> crash = {};  ///< On the failing game, with its line if that can be had.
  std::optional<Text> why_not_watched = {};
  Seen seen = {};
  std::vector<Gain> gains = {};  ///< The best first.

  bool is_complete = false;

  [[nodiscard]] bool has_input_habit() const {
    return reads_file || rewrite || line_ends != LineEnds();
  }

  [[nodiscard]] bool has_habit() const { return has_input_habit() || buries_answer; }

  /// The game to show. One must have failed.
  [[nodiscard]] const Trial& shown() const {
    return failure() != nullptr ? *failure() : throw std::logic_error("no game has failed");
  }
};

/// Adds a line to look at, unless it is there already or there are enough.
inline void point_at(Findings& findings, const SourceCode& source, int line, const Text& reason) {
  std::vector<SourceLine>& lines = findings.lines;
  std::string_view text = line_of(source.text, line);
  const Tokens code = tokens_of(text, source.syntax);
  if (!code.empty()) text = {text.data(), code.back().data() + code.back().size()};  // No comment.
  if (text.empty() || lines.size() == Findings::most_lines) return;
  if (std::ranges::count(lines, line, &SourceLine::number) > 0) return;
  lines.push_back({line, std::string(text), reason});
}

}  // namespace snake::stages
