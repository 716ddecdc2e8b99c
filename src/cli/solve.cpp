// The commands that print a line for what they read: `solve` and `validate`.
#include "cli/input_file.hpp"
#include "report/formats.hpp"
#include "text/validator.hpp"

namespace snake {

ExitCode solve_command(const Options& options, const Console& console) {
  // Held back, so that a refused input leaves nothing on standard output.
  std::string answers;
  for (const std::string& path : options.files_or_standard_input()) {
    const InputFile file(console, path);
    file.read_games([&](const Game& game) {
      const Outcome outcome = solve(game);
      answers += options.json ? json_line(outcome) : std::to_string(outcome.second) + '\n';
      if (file.input.is_terminal) {
        print(answers);
        flush_output();
        answers.clear();
      }
      return true;
    });
  }
  print(answers);
  return success;
}

ExitCode validate_command(const Options& options, const Console& console) {
  ExitCode code = success;
  for (const std::string& path : options.files_or_standard_input()) {
    const InputFile file(console, path);
    const std::vector<Note> breaches = validate(file.source());
    for (const Note& breach : breaches) print(file.remark(breach));
    if (!breaches.empty()) code = verdict_is_no;
    if (breaches.empty()) print(console.out(say("breach.none", file.name)) + '\n');
  }
  return code;
}

}  // namespace snake
