#include "cli/input_file.hpp"
#include "cli/saving.hpp"
#include "terminal/story.hpp"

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
    return !(chosen && file.input.is_terminal);
  });
  if (count > 1 && !options.game) throw Failure(say("trace.several_games", file.name, count));
  if (!chosen) throw Failure(say("trace.no_such_game", file.name, count));
  return std::move(*chosen);
}

void draw_frame(Style style, const Comparison& comparison, std::int64_t second, const Text& state) {
  const os::ScreenSize size = room_on(os::Stream::output);
  style.columns = size.columns;
  Lines lines = {
      style.paint(Ink::bold, say("play.status", second, comparison.last_second(), state)),
      style.paint(Ink::faint, say("play.keys")), style.paint(Ink::faint, say("trace.legend")), ""};
  const Room room = {size.columns, size.rows - static_cast<int>(lines.size())};
  append(lines, scene(style, comparison, second, room));
  lines.resize(std::min<std::size_t>(lines.size(), size.rows));

  // Each line is drawn over the last frame's, which does not flicker as clearing would.
  std::string frame = replace_all(joined(lines), "\n", "\x1B[K\n");
  frame.pop_back();
  print("\x1B[H" + frame + "\x1B[J");
  flush_output();
}

/// The second to which a key leads, if it is an arrow, Home or End, or their letter in vi.
std::optional<std::int64_t> jump_of(const std::string& key, std::int64_t now, std::int64_t last) {
  if (is_among(key, {"\x1B[C", "l"})) return now + 1;
  if (is_among(key, {"\x1B[D", "h"})) return now - 1;
  if (is_among(key, {"\x1B[H", "\x1B[1~", "g"})) return 0;
  if (is_among(key, {"\x1B[F", "\x1B[4~", "G"})) return last;
  return std::nullopt;
}

/// Plays a game on the terminal until the user quits.
void animate(const Style& style, const Comparison& comparison) {
  constexpr std::array speeds = {1, 3, 10, 50, 500};  // Seconds of the game in a second of ours.
  constexpr int most_frames_a_second = 50;
  const std::int64_t last = comparison.last_second();
  std::int64_t second = comparison.first_difference().value_or(0);
  bool playing = !comparison.first_difference();
  std::size_t speed = 1;

  for (os::FullScreen screen;;) {
    second = std::clamp<std::int64_t>(second, 0, last);
    playing = playing && second < last;
    draw_frame(style, comparison, second,
               playing ? say("play.playing", speeds[speed]) : say("play.paused"));
    const int frames = std::min(speeds[speed], most_frames_a_second);
    const std::string key = screen.next_key(playing ? 1000 / frames : -1);
    // The q key types ㅂ while the Korean keyboard is on.
    if (is_among(key, {"q", "Q", "ㅂ", "\x1B", "\x04"})) return;
    if (const std::optional<std::int64_t> target = jump_of(key, second, last)) {
      playing = false;
      second = *target;
    } else if (is_among(key, {" ", "p"})) {
      playing = !playing;
      second = second == last ? 0 : second;
    } else if (key.empty() && playing) {
      second += speeds[speed] / frames;
    }
    if (is_among(key, {"+", "="})) speed = std::min(speed + 1, speeds.size() - 1);
    if (key == "-" && speed > 0) --speed;
  }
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
    const std::string title = fs::path(file.name).filename();
    save_page(*options.html, page_data(comparison, title, options.locale), options.force, console);
  }
  if (options.play) {
    animate(console.out, comparison);
  } else if (options.json) {
    const Replay& replay = comparison.mistaken ? *comparison.mistaken : comparison.right;
    for (const Step& step : replay.steps) print(json_line(step));
  } else if (options.all || !options.html) {
    tell(console.out, comparison, options.all, print);
  }
  return success;
}

}  // namespace snake
