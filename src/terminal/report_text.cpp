#include "terminal/board.hpp"
#include "terminal/results.hpp"
#include "text/writer.hpp"

namespace snake {
namespace {

/// The 24th is for the shell's prompt.
constexpr int screen_rows = 23;
constexpr int label_width = 10;
constexpr int board_columns = 19;

/// How the failing input is given. A longer one is left to a command that prints it, or to a file.
enum class InputForm : std::uint8_t { lines, command, file };

/// How much room the parts of a report may take.
struct Layout {
  int board_rows;
  bool airy;           ///< Blank lines between the parts.
  std::size_t errors;  ///< Lines of standard error.
  bool terse = false;  ///< What can share a line does, and no mistake is named twice.
};

/// The first that fits is used.
constexpr auto layouts = std::to_array<Layout>({{7, true, 4}, {5, false, 3}, {3, false, 1, true}});

struct ReportWriter {
  const Style& style;
  const Report& report;
  const std::optional<Scene>& scene;
  InputForm form;
  Layout layout;
  const Findings& findings = report.findings;
  const Trial* failure = findings.failure();

  [[nodiscard]] Lines lines() const {
    Lines lines = heading();
    for (const Lines& part : {picture_and_causes(), source_lines(), advice()}) {
      if (layout.airy && !part.empty()) lines.emplace_back();
      append(lines, part);
    }
    return lines;
  }

  [[nodiscard]] Lines heading() const {
    const Ink ink = report.accepted() ? Ink::green : Ink::red;
    Lines lines = {printable(report.program) + ": " + style.paint(ink, name_of(findings.verdict)) +
                   style(samples_of(findings, true))};
    if (report.accepted()) append(lines, style.paragraph(passes_of(findings)));
    if (failure == nullptr) return lines;

    const std::string input = write_game(failure->game);
    constexpr std::array<Key, 3> by_form = {"report.on_input", "report.on_printed_input",
                                            "report.on_long_input"};
    const Text answers = say(by_form[static_cast<std::size_t>(form)], failing_answers(findings),
                             lines_of(input).size());
    const std::string both = lines[0] + ". " + style(answers);
    append(lines, style.paragraph(answers));
    if (layout.terse && width_of(both) <= style.columns) lines = {both};
    // Flush left and exact, so that it can be copied.
    if (form == InputForm::lines) append(lines, lines_of(input));
    if (form == InputForm::command)
      lines.push_back("printf '" + replace_all(input, "\n", "\\n") + "'");
    return lines;
  }

  [[nodiscard]] Lines causes(int columns) const {
    Lines lines;
    for (const Text& cause : findings.causes) append(lines, wrapped(style(cause), columns));
    if (scene) append(lines, wrapped(style(scene->caption), columns));
    return lines;
  }

  /// The words go beside the boards, where the screen is wide enough.
  [[nodiscard]] Lines picture_and_causes() const {
    if (!scene) return causes(style.columns);
    const Comparison& games = scene->comparison;
    const auto board = [&](const Replay& replay, Key title) {
      Lines lines = {style.paint(Ink::bold, say(title))};
      append(lines, draw_board(style, replay, scene->second, {board_columns, layout.board_rows + 3},
                               games.right.at(scene->second).head));
      return lines;
    };
    Lines picture = board(games.right, "report.right");
    const Key title = findings.watched ? Key("report.yours") : Key("report.with_mistake");
    if (games.mistaken)
      picture = beside(picture, width_with_gap(picture), board(*games.mistaken, title));
    const int room = std::min(style.columns, 100) - width_with_gap(picture);
    if (room >= least_for_words) return beside(picture, width_with_gap(picture), causes(room));
    append(picture, causes(style.columns));
    return picture;
  }

  [[nodiscard]] Lines source_lines() const {
    Lines lines = compiler_lines(findings);
    for (std::string& line : lines) line = fitted(line, style.columns);
    if (!lines.empty()) return lines;  // The compiler has quoted the source.
    for (const auto& [number, text, reason] : findings.lines) {
      const std::string lead = right_aligned(std::to_string(number), 4) + " | ";
      const int room = style.columns - width_of(lead);
      lines.push_back(lead + fitted(printable(text), room));
      const std::string both = lines.back() + "  ← " + style.paint(Ink::yellow, reason);
      if (layout.terse && width_of(both) <= style.columns) {
        lines.back() = both;
        continue;
      }
      for (const std::string& part : wrapped(style(reason), room))
        lines.push_back(spaces(width_of(lead)) + style.paint(Ink::yellow, part));
    }
    return lines;
  }

  [[nodiscard]] Lines advice() const {
    const auto label = [&](Key key) {
      return padded(style.paint(Ink::bold, say(key)), label_width);
    };
    Lines lines;
    for (const Mistake* mistake : findings.told) {
      const Text name = say("report.named", say(mistake->title), mistake->id);
      if (!layout.terse || !has(joined(causes(style.columns)), mistake->id))
        append(lines, style.paragraph(name, label("report.mistake")));
      append(lines, style.paragraph(say(mistake->fix), label("report.fix")));
    }
    for (const Text& note : findings.notes)
      append(lines, style.paragraph(note, label("report.note")));
    if (failure == nullptr) return lines;

    Key next = form == InputForm::file ? Key("report.next_save") : Key("report.next_input");
    Lines errors = last_lines(failure->reply.errors, layout.errors);
    for (std::string& line : errors) line = fitted(line, style.columns - label_width);
    if (!findings.own_runs.empty()) {
      next = "report.next_suite";  // And the errors stand above, in full.
    } else if (!errors.empty()) {
      append(lines, beside({label("report.errors")}, label_width, errors));
    }
    lines.push_back(label("report.next") + style(say(next, report.command)));
    return lines;
  }
};

/// A line that is too long for the screen wraps.
int rows_of(const Lines& lines, int columns) {
  int rows = 0;
  for (const std::string& line : lines) rows += 1 + std::max(width_of(line) - 1, 0) / columns;
  return rows;
}

/// A line for each second or, if that would dwarf what was printed, for those that matter.
Lines right_game_lines(const Style& style, const Game& game, std::size_t printed_lines) {
  const Replay replay(game);
  const bool every_second = replay.steps.size() <= std::max<std::size_t>(printed_lines + 1, 60);
  Lines lines = {style.paint(Ink::bold, say("report.right"))};
  for (const Step& step : replay.steps) {
    if (!every_second && step.event == Event::move && !step.turn) continue;
    std::string line =
        right_aligned(std::to_string(step.second), 3) + ' ' + style(name_of(step.head));
    if (step.event == Event::eat) line += ' ' + style(say("report.length", step.length));
    if (step.turn) line += std::string(" ") + letter_of(*step.turn);
    if (step.fatal())
      line += ' ' + style(step.event == Event::wall ? say("report.wall") : say("report.body"));
    lines.push_back(line);
  }
  return lines;
}

}  // namespace

std::string report_text(const Style& style, const Report& report) {
  std::optional<Scene> scene;
  if (report.findings.failure() != nullptr) scene = deciding_scene(report.findings);
  Lines shortest;
  for (const InputForm form : {InputForm::lines, InputForm::command, InputForm::file}) {
    for (const Layout& layout : layouts) {
      const Lines lines = ReportWriter{style, report, scene, form, layout}.lines();
      const int rows = rows_of(lines, style.columns);
      if (rows <= screen_rows) return joined(lines);
      if (shortest.empty() || rows + 1 < rows_of(shortest, style.columns)) shortest = lines;
    }
  }
  return joined(shortest);
}

std::string own_runs_text(const Style& style, const Trials& runs) {
  std::string text;
  int number = 0;
  for (const Trial& run : runs) {
    Lines printed;
    const auto add_stream = [&](Key title, const std::string& stream) {
      if (!stream.empty()) printed.push_back(style.paint(Ink::bold, say(title)));
      for (const std::string_view line : lines_of(stream)) printed.push_back(printable(line));
    };
    add_stream("page.errors", run.reply.errors);
    add_stream("report.standard_output", run.reply.output);
    text += joined(style.paragraph(say("report.own_game", ++number, answers_of(run))));
    text += joined(beside(right_game_lines(style, run.game, printed.size()), 30, printed)) + '\n';
  }
  return text;
}

}  // namespace snake
