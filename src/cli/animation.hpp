#pragma once

#include "cli/console.hpp"
#include "terminal/story.hpp"

namespace snake {

/// Plays a game on the terminal until the user quits.
class Animation {
 public:
  Animation(const Style& style, const Comparison& comparison)
      : style_(style),
        comparison_(comparison),
        second_(comparison.first_difference().value_or(0)),
        playing_(!comparison.first_difference()) {}

  void run() {
    os::FullScreen screen;
    for (;;) {
      playing_ = playing_ && second_ < comparison_.last_second();
      draw();
      const int frames = std::min(speeds[speed_], most_frames_a_second);
      const std::string key = screen.next_key(playing_ ? 1000 / frames : -1);
      // The q key types ㅂ while the Korean keyboard is on.
      if (key == "q" || key == "Q" || key == "ㅂ" || key == "\x1B" || key == "\x04") return;
      if (key.empty() && playing_) go_to(second_ + speeds[speed_] / frames);
      press(key);
    }
  }

 private:
  /// Seconds of the game in a second of ours.
  static constexpr std::array speeds = {1, 3, 10, 50, 500};
  static constexpr int most_frames_a_second = 50;

  void go_to(std::int64_t second) {
    second_ = std::clamp<std::int64_t>(second, 0, comparison_.last_second());
  }

  void pause_at(std::int64_t second) {
    playing_ = false;
    go_to(second);
  }

  void press(const std::string& key) {
    if (key == " " || key == "p") {
      playing_ = !playing_;
      if (playing_ && second_ == comparison_.last_second()) second_ = 0;
    }
    if (key == "\x1B[C" || key == "l") pause_at(second_ + 1);
    if (key == "\x1B[D" || key == "h") pause_at(second_ - 1);
    if (key == "\x1B[H" || key == "\x1B[1~" || key == "g") pause_at(0);
    if (key == "\x1B[F" || key == "\x1B[4~" || key == "G") pause_at(comparison_.last_second());
    if ((key == "+" || key == "=") && speed_ + 1 < speeds.size()) ++speed_;
    if (key == "-" && speed_ > 0) --speed_;
  }

  void draw() {
    const os::ScreenSize size = room_on(os::Stream::output);
    style_.columns = size.columns;
    const Text state = playing_ ? say("play.playing", speeds[speed_]) : say("play.paused");
    Lines lines = {style_.paint(Ink::bold, style_(say("play.status", second_,
                                                      comparison_.last_second(), state))),
                   style_.paint(Ink::faint, style_(say("play.keys"))),
                   style_.paint(Ink::faint, style_(say("trace.legend"))), ""};
    const Room room = {size.columns, size.rows - static_cast<int>(lines.size())};
    const Lines picture = scene(style_, comparison_, second_, room, Caption::below);
    lines.insert(lines.end(), picture.begin(), picture.end());
    lines.resize(std::min<std::size_t>(lines.size(), size.rows));

    // Each line is drawn over the last frame's, which does not flicker as clearing would.
    std::string frame = "\x1B[H";
    for (const std::string& line : lines) frame += line + "\x1B[K\n";
    frame.pop_back();
    print(frame + "\x1B[J");
    flush_output();
  }

  Style style_;
  const Comparison& comparison_;
  std::int64_t second_;
  bool playing_;
  std::size_t speed_ = 1;
};

}  // namespace snake
