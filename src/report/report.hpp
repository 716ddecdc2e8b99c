// What there is to tell of a check, wherever it is told.
#pragma once

#include "report/replay.hpp"
#include "text/utf8.hpp"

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

inline Text name_of(Verdict verdict) {
  constexpr std::array<Key, 7> names = {
      "verdict.accepted",     "verdict.wrong_answer", "verdict.runtime_error", "verdict.time_limit",
      "verdict.memory_limit", "verdict.output_limit", "verdict.compile_error"};
  return say(names[static_cast<std::size_t>(verdict)]);
}

inline Text passes_of(const Findings& findings) {
  return say(findings.own_runs.empty() ? Key("report.passed") : Key("report.passed_own"),
             findings.games_passed);
}

/// Whether a program that failed passes the samples. Empty if they were not run, or it is accepted.
inline Text samples_of(const Findings& findings, bool brief = false) {
  if (!findings.samples || findings.verdict == Verdict::accepted) return {};
  const auto [number, gave_up] = *findings.samples;
  if (number == 0) return say(brief ? Key("samples.pass_brief") : Key("samples.pass"));
  if (gave_up) return say(brief ? Key("samples.slow_brief") : Key("samples.slow"), number);
  return say(brief ? Key("samples.fail_brief") : Key("samples.fail"), number);
}

/// The right answer, and what the program gave.
inline Text answers_of(const Trial& trial) {
  const auto with = [&](const auto& given) { return say("report.answers", trial.expected, given); };
  if (!trial.ended_cleanly()) return with(say("report.no_answer", name_of(trial.reply.ending)));
  std::string output(without_trailing_space(trial.reply.output));
  if (output.empty()) return with(say("report.nothing"));
  for (std::size_t at = 0; (at = output.find('\n', at)) < 64;) output.replace(at, 1, "\\n");
  const std::string shown = shortened(output.front() == ' ' ? '"' + output + '"' : output, 24);
  if (!trial.has_extra_output()) return with(shown);
  return with(say("report.taken_as", shown, trial.answer().value_or(0)));
}

/// The same for the game that is shown, which may have been run with a habit set aside.
inline Text failing_answers(const Findings& findings) {
  const Trial& failure = *findings.failure();
  const bool is_another_failure = failure.verdict() != findings.verdict && !findings.habits.empty();
  return is_another_failure ? say("report.past_habits", answers_of(failure)) : answers_of(failure);
}

/// The moment that decides the failing game.
struct Scene {
  Comparison comparison;  ///< With the program's own snake, or a named mistake's, or neither.
  std::int64_t second;
  Text caption;
  Text title = {};  ///< Of the second snake, where there is room for more than a word.
};

/// A game must have failed.
inline Scene deciding_scene(const Findings& findings) {
  const Trial& failure = *findings.failure();
  if (findings.watched) {
    const Watched& watched = *findings.watched;
    Scene scene = {{failure.game, {}},
                   watched.second,
                   say("report.drawn_head", watched.head_name),
                   say("page.your_head", watched.head_name)};
    // The head is drawn even if the body does not hold it yet.
    if (!watched.body_name.empty()) {
      scene.caption = say("report.drawn_body", watched.body_name, watched.head_name);
      scene.title = say("page.your_body", watched.body_name, watched.head_name);
    }
    scene.comparison.mistaken.emplace(failure.game, watched);
    return scene;
  }
  // A program that crashed did not play on as the mistake would.
  Comparison games(failure.game, failure.ended_cleanly() ? findings.logic : Mistakes());
  if (!games.first_difference()) games.mistaken.reset();
  const std::int64_t second = games.first_difference().value_or(failure.expected);
  Text caption = say("report.right_game", second, sentence_at(games.right, second));
  if (games.mistaken)
    caption = say("report.mistaken_game", caption, sentence_at(*games.mistaken, second));
  return {std::move(games), second, caption, say("page.example")};
}

inline constexpr std::size_t most_error_lines = 12;
inline constexpr std::size_t longest_error_line = 200;

inline std::vector<std::string> last_lines(std::string_view text,
                                           std::size_t count = most_error_lines) {
  const Strings lines = lines_of(without_trailing_space(text));
  std::vector<std::string> safe;
  for (const std::string_view line : std::span(lines).last(std::min(count, lines.size())))
    safe.push_back(printable(shortened(without_trailing_space(line), longest_error_line)));
  return safe;
}

/// The first ones, since the later errors follow from them.
inline std::vector<std::string> compiler_lines(const Findings& findings) {
  std::vector<std::string> lines = last_lines(findings.compile_errors, SIZE_MAX);
  lines.resize(std::min(most_error_lines, lines.size()));
  return lines;
}

}  // namespace snake
