// Results, as a terminal shows them.
#pragma once

#include "report/table.hpp"
#include "terminal/columns.hpp"

namespace snake {

/// The whole story of one program, on a screen of 24 rows.
std::string report_text(const Style& style, const Report& report);

/// All that the program printed on each of the user's own games, beside the right game.
std::string own_runs_text(const Style& style, const Trials& runs);

/// A progress bar that fits on one line.
inline std::string progress_text(const Style& style, const std::string& program, std::size_t done,
                                 std::size_t total) {
  constexpr int width = 20;
  const std::string bar = '[' + padded(std::string(width * done / total, '#'), width) + "] ";
  const std::string count = std::to_string(done) + '/' + std::to_string(total);
  return fitted(bar + count + ' ' + printable(program), style.columns - 1);
}

/// A row for each program.
inline std::string table_text(const Style& style, std::span<const Report> reports) {
  const auto [header, rows, summary] = table_of(reports);
  Lines names = {style.paint(Ink::bold, header.program)};
  Lines verdicts = {style.paint(Ink::bold, header.verdict)};
  Lines details = {style.paint(Ink::bold, header.details)};
  for (const Row& row : rows) {
    names.push_back(style(row.program));
    verdicts.push_back(style.paint(row.is_accepted ? Ink::green : Ink::red, row.verdict));
    details.push_back(style(row.details));
  }
  const Lines leads = beside(names, width_with_gap(names), verdicts);
  const int indent = width_with_gap(leads);
  const int room = style.columns - indent;
  std::string text;
  for (std::size_t i = 0; i < leads.size(); ++i) {
    const Lines words = room >= least_for_words ? wrapped(details[i], room) : Lines{details[i]};
    text += joined(beside({leads[i]}, indent, words));
  }
  return text + '\n' + joined(style.paragraph(summary));
}

inline std::string catalogue_text(const Style& style) {
  constexpr int indent = 21;
  Lines lines;
  for (const Mistake& mistake : catalogue()) {
    const std::string id = style.paint(Ink::bold, std::string(mistake.id));
    append(lines, style.paragraph(say(mistake.title), padded(id, indent)));
    append(lines, style.paragraph(say(mistake.explanation), spaces(indent)));
    append(lines, style.paragraph(say("mistakes.fix", say(mistake.fix)), spaces(indent)));
  }
  return joined(lines);
}

}  // namespace snake
