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
  bool terse = false;  ///< The answers follow the verdict on its line.
};

/// The first that fits is used.
constexpr auto layouts = std::to_array<Layout>({{7, true, 4}, {5, false, 3}, {3, false, 1, true}});

class ReportWriter {
 public:
  ReportWriter(const Style& style, const Report& report, const std::optional<Scene>& scene,
               InputForm form, Layout layout)
      : style_(style), report_(report), findings_(report.findings), form_(form), layout_(layout) {
    const Ink ink = report.accepted() ? Ink::green : Ink::red;
    add({printable(report.program) + ": " + style.paint(ink, style(name_of(findings_.verdict)))});
    lines_[0] += style(samples_of(findings_, true));
    if (report.accepted()) add(paragraph(passes_of(findings_)));
    const Trial* failure = findings_.failure();
    if (failure != nullptr) add(input(*failure));
    if (layout.terse && failure != nullptr &&
        width_of(lines_[0] + lines_[1]) + 2 <= style.columns) {
      lines_[0] += ". " + lines_[1];
      lines_.erase(lines_.begin() + 1);
    }
    add_part(scene ? picture_and_causes(*scene) : causes(style.columns, {}));
    for (const std::string& line : compiler_lines(findings_)) add({fitted(line, style.columns)});
    add_part(source_lines());
    Lines advice = mistakes();
    for (const Text& note : findings_.notes) append(advice, paragraph(note, label("report.note")));
    if (failure != nullptr && findings_.own_runs.empty()) append(advice, errors(*failure));
    if (failure != nullptr) advice.push_back(label("report.next") + style(next_step()));
    add_part(advice);
  }

  [[nodiscard]] const Lines& lines() const { return lines_; }

  /// A line that is too long for the screen wraps.
  [[nodiscard]] int rows() const {
    int rows = 0;
    for (const std::string& line : lines_)
      rows += 1 + std::max(width_of(line) - 1, 0) / style_.columns;
    return rows;
  }

 private:
  static void append(Lines& lines, const Lines& more) {
    lines.insert(lines.end(), more.begin(), more.end());
  }
  void add(const Lines& more) { append(lines_, more); }
  void add_part(const Lines& part) {
    if (layout_.airy && !part.empty()) add({""});
    add(part);
  }

  [[nodiscard]] Lines paragraph(const Text& text, const std::string& lead = "") const {
    return split_lines(style_.paragraph(text, lead));
  }

  [[nodiscard]] std::string label(Key key) const {
    return padded(style_.paint(Ink::bold, style_(say(key))), label_width);
  }

  /// Flush left and exact, so that it can be copied.
  [[nodiscard]] Lines input(const Trial& failure) const {
    const Lines game = split_lines(write_game(failure.game));
    const Text answers = failing_answers(findings_);
    if (form_ == InputForm::file)
      return paragraph(say("report.on_long_input", answers, game.size()));
    const bool as_lines = form_ == InputForm::lines;
    Lines lines =
        paragraph(say(as_lines ? Key("report.on_input") : Key("report.on_printed_input"), answers));
    std::string command = "printf '";
    for (const std::string& line : game) command += line + "\\n";
    append(lines, as_lines ? game : Lines{command + "'"});
    return lines;
  }

  [[nodiscard]] Lines causes(int columns, const Text& caption) const {
    Lines lines;
    for (const Text& cause : findings_.causes) append(lines, wrapped(style_(cause), columns));
    append(lines, wrapped(style_(caption), columns));
    return lines;
  }

  /// The words go beside the boards, where the screen is wide enough.
  [[nodiscard]] Lines picture_and_causes(const Scene& scene) const {
    const auto& [game, mistakes, right, mistaken] = scene.comparison;
    Lines picture;
    int width = 0;
    const auto add_board = [&](const Replay& replay, Key title) {
      Lines board =
          draw_board(style_, replay, scene.second, {board_columns, layout_.board_rows + 3},
                     right.at(scene.second).head);
      board.insert(board.begin(), style_.paint(Ink::bold, style_(say(title))));
      picture = beside(picture, width, board);
      for (const std::string& line : picture) width = std::max(width, width_of(line) + 2);
    };
    add_board(right, "report.right");
    if (mistaken)
      add_board(*mistaken, findings_.watched ? Key("report.yours") : Key("report.with_mistake"));
    const int room = std::min(style_.columns, 100) - width;
    if (room >= 30) return beside(picture, width, causes(room, scene.caption));
    append(picture, causes(style_.columns, scene.caption));
    return picture;
  }

  [[nodiscard]] Lines source_lines() const {
    Lines lines;
    if (!findings_.compile_errors.empty()) return lines;  // The compiler has quoted them.
    for (const auto& [number, text, reason] : findings_.lines) {
      const std::string lead = right_aligned(std::to_string(number), 4) + " | ";
      const int room = style_.columns - width_of(lead);
      lines.push_back(lead + fitted(printable(text), room));
      for (const std::string& part : wrapped(style_(reason), room))
        lines.push_back(padded("", width_of(lead)) + style_.paint(Ink::yellow, part));
    }
    return lines;
  }

  [[nodiscard]] Lines mistakes() const {
    Lines lines;
    for (const Mistake* mistake : findings_.told) {
      const Text heading = say("report.named", say(mistake->title), mistake->id);
      append(lines, paragraph(heading, label("report.mistake")));
      append(lines, paragraph(say(mistake->fix), label("report.fix")));
    }
    return lines;
  }

  [[nodiscard]] Lines errors(const Trial& failure) const {
    Lines lines = last_lines(failure.reply.errors, layout_.errors);
    for (std::string& line : lines) line = fitted(line, style_.columns - label_width);
    return lines.empty() ? lines : beside({label("report.errors")}, label_width, lines);
  }

  [[nodiscard]] Text next_step() const {
    if (!findings_.own_runs.empty()) return say("report.next_suite", report_.command);
    return say(form_ == InputForm::file ? Key("report.next_save") : Key("report.next_input"),
               report_.command);
  }

  const Style& style_;
  const Report& report_;
  const Findings& findings_;
  InputForm form_;
  Layout layout_;
  Lines lines_;
};

/// A line for each second or, if that would dwarf what was printed, for those that matter.
Lines right_game_lines(const Style& style, const Game& game, std::size_t printed_lines) {
  const Replay replay(game);
  const bool every_second = replay.steps.size() <= std::max<std::size_t>(printed_lines + 1, 60);
  Lines lines = {style.paint(Ink::bold, style(say("report.right")))};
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
  std::optional<ReportWriter> shortest;
  for (const InputForm form : {InputForm::lines, InputForm::command, InputForm::file}) {
    for (const Layout& layout : layouts) {
      const ReportWriter writer(style, report, scene, form, layout);
      if (writer.rows() <= screen_rows) return joined(writer.lines());
      if (!shortest || writer.rows() + 1 < shortest->rows()) shortest.emplace(writer);
    }
  }
  return shortest ? joined(shortest->lines()) : "";
}

std::string own_runs_text(const Style& style, const Trials& runs) {
  std::string text;
  int number = 0;
  for (const Trial& run : runs) {
    Lines printed;
    for (const auto& [title, stream] :
         {std::pair{Key("report.standard_error"), &run.reply.errors},
          std::pair{Key("report.standard_output"), &run.reply.output}}) {
      if (stream->empty()) continue;
      printed.push_back(style.paint(Ink::bold, style(say(title))));
      for (const std::string_view line : lines_of(*stream)) printed.push_back(printable(line));
    }
    text += style.paragraph(say("report.own_game", ++number, answers_of(run)));
    text += joined(beside(right_game_lines(style, run.game, printed.size()), 30, printed)) + '\n';
  }
  return text;
}

std::string progress_text(const Style& style, const std::string& program, std::size_t done,
                          std::size_t total) {
  constexpr int bar = 20;
  const std::string filled(bar * done / total, '#');
  const std::string count = std::to_string(done) + '/' + std::to_string(total);
  return fitted('[' + padded(filled, bar) + "] " + count + ' ' + printable(program),
                style.columns - 1);
}

}  // namespace snake
