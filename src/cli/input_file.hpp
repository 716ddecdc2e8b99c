#pragma once

#include "cli/console.hpp"
#include "languages/language.hpp"
#include "text/reader.hpp"

namespace snake {

/// An input has been refused, and the user has been told why.
struct RefusedInput {};

/// A file to read, or standard input for `-`. Throws Failure if it cannot be opened or read.
class InputFile {
 public:
  InputFile(const Console& console, const std::string& path)
      : console_(console),
        name_(path == "-" ? "<stdin>" : path),
        input_(worded([&] { return os::open_input(path); })) {
    if (is_terminal()) console.note(say("note.waiting"));
  }

  /// As shown in messages.
  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] bool is_terminal() const { return input_.is_terminal; }
  [[nodiscard]] Source source() const {
    return [this](std::span<char> into) { return worded([&] { return input_.read(into); }); };
  }

  /// `FILE:LINE: text`.
  [[nodiscard]] std::string remark(const Note& note) const {
    return printable(name_) + ':' + std::to_string(note.line) + ": " + console_.out(note.text) +
           '\n';
  }

  /// Hands over the games as they are read, until `take` returns false. Throws RefusedInput.
  void read_games(const std::function<bool(Game)>& take) const {
    try {
      for_each_game(source(), take, [&](const Note& note) { print_error(remark(note)); });
    } catch (const Refusal& refusal) {
      explain(refusal);
      throw RefusedInput();
    }
  }

 private:
  /// Words what the system says, if the attempt fails.
  template <class Attempt>
  [[nodiscard]] std::invoke_result_t<Attempt> worded(const Attempt& attempt) const {
    try {
      return attempt();
    } catch (const std::system_error& error) {
      throw Failure(say("file.cannot_read", name_, system_error_text(error.code().value())));
    }
  }

  /// `FILE:LINE:COLUMN: error: cause`, an excerpt of the line with a caret, and the likely slip.
  void explain(const Refusal& refusal) const {
    const Style& style = console_.err;
    const auto& [number, column, before, after] = refusal.place;
    const std::string line = std::to_string(number);
    console_.error(refusal.cause, name_ + ':' + line + ':' + std::to_string(column));
    if (!before.empty() || !after.empty()) {
      print_error("  " + line + " | " + before + after + '\n' + spaces(2 + width_of(line)) + " | " +
                  spaces(width_of(before)) + style.paint(Ink::red, "^") + '\n');
    }
    const Text hint = language_of(name_) != nullptr ? say("hint.program", name_) : refusal.hint;
    print_error(style.paint(Ink::yellow, style(say("label.hint"))) + ' ' + style(hint) + '\n');
  }

  const Console& console_;
  std::string name_;
  os::Input input_;
};

}  // namespace snake
