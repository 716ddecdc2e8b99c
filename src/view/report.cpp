#include "view/report.hpp"

#include <algorithm>
#include <array>

#include "text/utf8.hpp"
#include "text/writer.hpp"
#include "view/story.hpp"

namespace snake {
namespace {

constexpr std::size_t most_input_lines = 14;
constexpr std::size_t most_compiler_lines = 15;
constexpr int scene_rows = 13;

std::string verdict_text(const Style& style, Verdict verdict) {
  return style.paint(verdict == Verdict::accepted ? Ink::green : Ink::red, style(name_of(verdict)));
}

std::string label(const Style& style, Key key) {
  return padded(style.paint(Ink::bold, style(say(key))), 10);
}

/// Flush left and exact, so that it can be copied. A long one is a command that prints it.
std::string input_text(const Style& style, const Game& game) {
  const Lines lines = split_lines(write_game(game));
  if (lines.size() <= most_input_lines) {
    return style.paint(Ink::bold, style(say("check.input"))) + '\n' + joined(lines);
  }
  std::string command = "printf '";
  for (const std::string& line : lines) command += line + "\\n";
  return style.paint(Ink::bold, style(say("check.long_input", lines.size()))) + '\n' + command +
         "'\n";
}

/// The second that decides: where a named mistake first shows, or else where the answers part.
std::string picture_text(const Style& style, const Trial& failure, const Mistakes& logic) {
  Comparison comparison(failure.game, logic);
  std::int64_t second = failure.expected;
  Text lead = say("check.right_end");
  const std::optional<std::int64_t> parting = comparison.first_difference();
  if (parting) {
    second = *parting;
    lead = difference_in(comparison);
  } else if (comparison.mistaken && comparison.mistaken->answer != second) {
    lead = difference_in(comparison);
  } else if (const auto theirs = failure.answer(); theirs > 0 && theirs < second) {
    second = theirs.value_or(second);
    lead = say("check.not_over", second);
  }
  if (!parting) comparison.mistaken.reset();
  return style.paragraph(lead) +
         joined(scene(style, comparison, second, {style.columns, scene_rows}));
}

std::string failure_story(const Style& style, const Findings& findings, const Trial& failure) {
  std::string text = '\n' + input_text(style, failure.game) + '\n';
  text += label(style, "check.expected") + std::to_string(failure.expected) + '\n';
  text += label(style, "check.got") + style(outcome_of(failure)) + '\n';
  if (findings.logic_fails) text += '\n' + picture_text(style, failure, findings.logic);
  for (const Mistake* mistake : findings.mistakes()) {
    text += '\n' + label(style, "check.mistake") + style.paint(Ink::red, std::string(mistake->id));
    text += '\n' + style.paragraph(say(mistake->explanation), padded("", 10));
    text += style.paragraph(say(mistake->fix), label(style, "check.fix"));
  }
  return text;
}

}  // namespace

Text name_of(Verdict verdict) {
  constexpr std::array<Key, 7> names = {
      "verdict.accepted",     "verdict.wrong_answer", "verdict.runtime_error", "verdict.time_limit",
      "verdict.memory_limit", "verdict.output_limit", "verdict.compile_error"};
  return say(names[static_cast<std::size_t>(verdict)]);
}

Text outcome_of(const Trial& trial) {
  if (trial.reply.ending != Verdict::accepted) return name_of(trial.reply.ending);
  std::string output = trial.reply.output;
  output.erase(output.find_last_not_of(" \t\r\n") + 1);
  if (output.empty()) return say("check.nothing");
  for (std::size_t at = 0; (at = output.find('\n', at)) < 64;) output.replace(at, 1, "\\n");
  const std::string shown = shortened(output, 48);
  if (!trial.has_extra_output()) return as_text(shown);
  return say("check.taken_as", shown, trial.answer().value_or(0));
}

std::string report_text(const Style& style, const Report& report) {
  const Findings& findings = report.findings;
  std::string text =
      printable(report.program) + ": " + verdict_text(style, findings.verdict) + '\n';
  if (findings.verdict == Verdict::accepted) {
    text += style.paragraph(say("check.passed", findings.games_passed));
  }
  Lines errors = split_lines(report.compile_errors);
  errors.resize(std::min(errors.size(), most_compiler_lines));
  for (const std::string& line : errors) text += printable(shortened(line, 200)) + '\n';

  if (findings.failure) text += failure_story(style, findings, *findings.failure);
  if (!findings.notes.empty()) text += '\n';
  for (const Text& note : findings.notes) text += style.paragraph(note, label(style, "check.note"));
  return text;
}

std::string table_text(const Style& style, std::span<const Report> reports) {
  using Row = std::array<std::string, 3>;
  const auto title = [&](Key key) { return style.paint(Ink::bold, style(say(key))); };
  std::vector<Row> rows = {
      {title("table.program"), title("table.verdict"), title("table.details")}};
  std::size_t accepted = 0;
  for (const auto& [program, findings, compile_errors] : reports) {
    std::string details = ids_of(findings.mistakes());
    if (findings.logic_fails && findings.logic.empty()) {
      details += (details.empty() ? "" : " + ") + style(say("table.unknown"));
    }
    if (findings.verdict == Verdict::accepted) {
      details = style(say("table.passed", findings.games_passed));
      ++accepted;
    }
    rows.push_back({printable(program), verdict_text(style, findings.verdict), details});
  }
  int name_width = 0;
  int verdict_width = 0;
  for (const Row& row : rows) {
    name_width = std::max(name_width, width_of(row[0]));
    verdict_width = std::max(verdict_width, width_of(row[1]));
  }
  std::string text;
  for (const auto& [name, verdict, details] : rows) {
    text += padded(name, name_width + 2);
    text += (details.empty() ? verdict : padded(verdict, verdict_width + 2) + details) + '\n';
  }
  return text + '\n' + style.paragraph(say("table.summary", accepted, reports.size()));
}

std::string catalogue_text(const Style& style) {
  constexpr int indent = 21;
  std::string text;
  for (const Mistake& mistake : catalogue()) {
    const std::string id = style.paint(Ink::bold, std::string(mistake.id));
    text += style.paragraph(say(mistake.explanation), padded(id, indent));
    text += style.paragraph(say("mistakes.fix", say(mistake.fix)), padded("", indent));
  }
  return text;
}

std::string progress_text(const Style& style, const std::string& program, std::size_t done,
                          std::size_t total) {
  constexpr int bar = 20;
  const std::string filled(bar * done / total, '#');
  const std::string count = std::to_string(done) + '/' + std::to_string(total);
  const int room = std::max(style.columns - bar - 8 - width_of(count), 0);
  return '[' + padded(filled, bar) + "] " + count + ' ' + shortened(printable(program), room);
}

}  // namespace snake
