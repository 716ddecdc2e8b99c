// What is said of many programs, wherever it is drawn.
#pragma once

#include "report/report.hpp"

namespace snake {

/// Why it fails, for a program with no named mistake in its logic.
inline Text cause_of(const Findings& findings) {
  if (!findings.causes.empty()) return findings.causes.front();
  const std::vector<std::string> said = compiler_lines(findings);
  const auto error = std::ranges::find_if(said, [](const auto& line) { return has(line, "rror"); });
  if (!said.empty()) return as_text(error != said.end() ? *error : said.front());
  if (findings.logic_failure) return say("check.unknown");
  return findings.notes.empty() ? Text() : findings.notes.front();
}

inline Text details_of(const Findings& findings) {
  Text details;
  const auto add = [&](const Text& sentence) {
    details = details.english.empty() ? sentence : say("table.and", details, sentence);
  };
  if (findings.verdict == Verdict::accepted) {
    add(say("table.passed", findings.games_passed));
    // An accepted program has a line to look at only if a note warns of it.
    if (!findings.lines.empty()) std::ranges::for_each(findings.notes, add);
    return details;
  }
  for (const Mistake* mistake : findings.told) {
    add(say("table.mistake", say(mistake->title), mistake->id));
    if (findings.logic_passes) add(say(mistake->fix));
  }
  if (!findings.lines.empty()) add(say("table.line", findings.lines.front().number));
  // The notes say on how many games the logic passes.
  if (findings.logic_passes) std::ranges::for_each(findings.notes, add);
  if (!findings.logic_passes && findings.told.size() == findings.habits.size())
    add(cause_of(findings));
  return details;
}

inline Text summary_of(std::span<const Report> reports) {
  if (reports.empty()) return say("table.empty");
  Text count =
      say("table.accepted", std::ranges::count_if(reports, &Report::accepted), reports.size());
  const auto nearly = std::ranges::count_if(
      reports, [](const Report& report) { return report.findings.logic_passes; });
  if (nearly > 0) count = say("table.and", count, say("table.logic_passes", nearly));
  return say("table.and", count, say("table.see_report"));
}

struct Row {
  Text program;
  Text verdict;
  Text details;
  bool is_accepted = false;
};

struct Table {
  Row header;
  std::vector<Row> rows;  ///< One for each report, in order.
  Text summary;
};

inline Table table_of(std::span<const Report> reports) {
  Table table = {
      {say("table.program"), say("table.verdict"), say("table.details")}, {}, summary_of(reports)};
  for (const Report& report : reports) {
    const std::optional<Text>& obstacle = report.not_judged;
    table.rows.push_back({as_text(report.program),
                          obstacle ? say("verdict.not_judged") : name_of(report.findings.verdict),
                          obstacle ? *obstacle : details_of(report.findings), report.accepted()});
  }
  return table;
}

}  // namespace snake
