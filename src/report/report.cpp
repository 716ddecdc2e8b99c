#include "report/report.hpp"

#include "text/utf8.hpp"

namespace snake {
namespace {

Text outcome_of(const Trial& trial) {
  if (trial.reply.ending != Verdict::accepted)
    return say("report.no_answer", name_of(trial.reply.ending));
  std::string output(without_trailing_space(trial.reply.output));
  if (output.empty()) return say("report.nothing");
  for (std::size_t at = 0; (at = output.find('\n', at)) < 64;) output.replace(at, 1, "\\n");
  if (output.front() == ' ') output = '"' + output + '"';
  const std::string shown = shortened(output, 24);
  if (!trial.has_extra_output()) return as_text(shown);
  return say("report.taken_as", shown, trial.answer().value_or(0));
}

std::vector<std::string> printable_lines(std::span<const std::string_view> lines) {
  std::vector<std::string> safe;
  for (const std::string_view line : lines)
    safe.push_back(printable(shortened(without_trailing_space(line), 200)));
  return safe;
}

}  // namespace

Text name_of(Verdict verdict) {
  constexpr std::array<Key, 7> names = {
      "verdict.accepted",     "verdict.wrong_answer", "verdict.runtime_error", "verdict.time_limit",
      "verdict.memory_limit", "verdict.output_limit", "verdict.compile_error"};
  return say(names[static_cast<std::size_t>(verdict)]);
}

Text passes_of(const Findings& findings) {
  return say(findings.own_runs.empty() ? Key("report.passed") : Key("report.passed_own"),
             findings.games_passed);
}

Text samples_of(const Findings& findings, bool brief) {
  if (!findings.samples || findings.verdict == Verdict::accepted) return {};
  const auto [number, gave_up] = *findings.samples;
  if (number == 0) return say(brief ? Key("samples.pass_brief") : Key("samples.pass"));
  if (gave_up) return say(brief ? Key("samples.slow_brief") : Key("samples.slow"), number);
  return say(brief ? Key("samples.fail_brief") : Key("samples.fail"), number);
}

Text failing_answers(const Findings& findings) {
  const Trial& failure = *findings.failure();
  const bool is_another_failure = failure.verdict() != findings.verdict && !findings.habits.empty();
  return is_another_failure ? say("report.past_habits", answers_of(failure)) : answers_of(failure);
}

Text answers_of(const Trial& trial) {
  return say("report.answers", trial.expected, outcome_of(trial));
}

Scene deciding_scene(const Findings& findings) {
  const Trial& failure = *findings.failure();
  if (findings.watched) {
    const Watched& watched = *findings.watched;
    const bool has_body = !watched.body_name.empty();
    const std::string& name = has_body ? watched.body_name : watched.head_name;
    Scene scene = {{failure.game, {}},
                   watched.second,
                   say(has_body ? Key("report.drawn_body") : Key("report.drawn_head"), name),
                   say(has_body ? Key("page.your_body") : Key("page.your_head"), name)};
    scene.comparison.mistaken.emplace(failure.game, watched);
    return scene;
  }
  // A program that crashed did not play on as the mistake would.
  const bool answered = failure.reply.ending == Verdict::accepted;
  Comparison games(failure.game, answered ? findings.logic : Mistakes());
  if (!games.first_difference()) games.mistaken.reset();
  const std::int64_t second = games.first_difference().value_or(failure.expected);
  Text caption = say("report.right_game", second, sentence_at(games.right, second));
  if (games.mistaken)
    caption = say("report.mistaken_game", caption, sentence_at(*games.mistaken, second));
  return {std::move(games), second, caption, say("page.example")};
}

std::vector<std::string> last_lines(std::string_view text, std::size_t count) {
  const std::vector<std::string_view> lines = lines_of(without_trailing_space(text));
  return printable_lines(std::span(lines).last(std::min(count, lines.size())));
}

std::vector<std::string> compiler_lines(const Findings& findings) {
  const std::vector<std::string_view> lines =
      lines_of(without_trailing_space(findings.compile_errors));
  return printable_lines(std::span(lines).first(std::min(most_error_lines, lines.size())));
}

}  // namespace snake
