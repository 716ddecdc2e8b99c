#include "cli/animation.hpp"
#include "cli/input_file.hpp"
#include "cli/saving.hpp"

namespace snake {
namespace {

Mistakes chosen_mistakes(const Options& options) {
  if (!options.mistake) return {};
  const Mistake* mistake = find_mistake(*options.mistake);
  if (mistake == nullptr) throw Failure(say("trace.unknown_mistake", *options.mistake));
  if (mistake->change == nullptr) throw Failure(say("trace.habit", mistake->id));
  return {mistake};
}

Game chosen_game(const Options& options, const InputFile& file) {
  std::optional<Game> chosen;
  std::int64_t count = 0;
  file.read_games([&](Game game) {
    if (++count == options.game.value_or(1)) chosen = std::move(game);
    return !(chosen && file.is_terminal());
  });
  if (count > 1 && !options.game) throw Failure(say("trace.several_games", file.name(), count));
  if (!chosen) throw Failure(say("trace.no_such_game", file.name(), count));
  return std::move(*chosen);
}

}  // namespace

ExitCode trace_command(const Options& options, const Console& console) {
  if (options.files.size() > 1) throw Failure(say("trace.one_file"));
  if (options.play && !is_screen(os::Stream::output)) throw Failure(say("trace.needs_terminal"));
  if (options.html) require_page_can_go(*options.html, options.force);
  const Mistakes mistakes = chosen_mistakes(options);
  const InputFile file(console, options.files_or_standard_input().front());
  const Comparison comparison(chosen_game(options, file), mistakes);

  if (options.html) {
    const std::string title = fs::path(file.name()).filename();
    save_page(*options.html, page_data(comparison, title, options.locale), options.force, console);
  }
  if (options.play) {
    Animation(console.out, comparison).run();
  } else if (options.json) {
    const Replay& replay = comparison.mistaken ? *comparison.mistaken : comparison.right;
    for (const Step& step : replay.steps) print(json_line(step));
  } else if (options.all || !options.html) {
    tell(console.out, comparison, options.all, print);
  }
  return success;
}

}  // namespace snake
