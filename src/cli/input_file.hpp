#pragma once

#include "cli/commands.hpp"
#include "languages/language.hpp"
#include "text/reader.hpp"

namespace snake {

/// An input has been refused, and the user has been told why.
struct RefusedInput {};

/// A file to read, or standard input for `-`. Throws Failure if it cannot be opened or read.
struct InputFile {
  const Console& console;
  std::string name;  ///< As shown in messages.
  os::Input input;

  InputFile(const Console& to_tell, const std::string& path)
      : console(to_tell),
        name(path == "-" ? "<stdin>" : path),
        input(worded([&] { return os::open_input(path); })) {
    if (input.is_terminal) console.note(say("note.waiting"));
  }

  [[nodiscard]] Source source() const {
    return [this](std::span<char> into) { return worded([&] { return input.read(into); }); };
  }

  /// `FILE:LINE: text`.
  [[nodiscard]] std::string remark(const Note& note) const {
    return printable(name) + ':' + std::to_string(note.line) + ": " + console.out(note.text) + '\n';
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
      throw Failure(say("file.cannot_read", name, system_error_text(error.code().value())));
    }
  }

  /// `FILE:LINE:COLUMN: error: cause`, an excerpt of the line with a caret, and the likely slip.
  void explain(const Refusal& refusal) const {
    const Style& style = console.err;
    const auto& [number, column, before, after] = refusal.place;
    const std::string line = std::to_string(number);
    console.error(refusal.cause, name + ':' + line + ':' + std::to_string(column));
    if (!before.empty() || !after.empty()) {
      print_error("  " + line + " | " + before + after + '\n' + spaces(2 + width_of(line)) + " | " +
                  spaces(width_of(before)) + style.paint(Ink::red, "^") + '\n');
    }
    const Text hint = language_of(name) != nullptr ? say("hint.program", name) : refusal.hint;
    print_error(style.paint(Ink::yellow, say("label.hint")) + ' ' + style(hint) + '\n');
  }
};

}  // namespace snake
