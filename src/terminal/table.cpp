#include "report/formats.hpp"
#include "terminal/results.hpp"

namespace snake {

std::string table_text(const Style& style, std::span<const Report> reports) {
  using Cells = std::array<std::string, 3>;
  const Table table = table_of(reports);
  const auto title = [&](const Text& text) { return style.paint(Ink::bold, style(text)); };
  std::vector<Cells> rows = {
      {title(table.header.program), title(table.header.verdict), title(table.header.details)}};
  for (const auto& [program, verdict, details, is_accepted] : table.rows) {
    rows.push_back({style(program),
                    style.paint(is_accepted ? Ink::green : Ink::red, style(verdict)),
                    style(details)});
  }
  int name_width = 0;
  int verdict_width = 0;
  for (const Cells& row : rows) {
    name_width = std::max(name_width, width_of(row[0]) + 2);
    verdict_width = std::max(verdict_width, width_of(row[1]) + 2);
  }
  const int room = style.columns - name_width - verdict_width;
  std::string text;
  for (const auto& [name, verdict, details] : rows) {
    const Lines words = room >= 30 ? wrapped(details, room) : Lines{details};
    text += joined(beside({padded(name, name_width) + verdict}, name_width + verdict_width, words));
  }
  return text + '\n' + style.paragraph(table.summary);
}

std::string catalogue_text(const Style& style) {
  constexpr int indent = 21;
  std::string text;
  for (const Mistake& mistake : catalogue()) {
    const std::string id = style.paint(Ink::bold, std::string(mistake.id));
    text += style.paragraph(say(mistake.title), padded(id, indent));
    text += style.paragraph(say(mistake.explanation), spaces(indent));
    text += style.paragraph(say("mistakes.fix", say(mistake.fix)), spaces(indent));
  }
  return text;
}

}  // namespace snake
