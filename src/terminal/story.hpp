// A game in pictures and words.
#pragma once

#include "terminal/board.hpp"

namespace snake {

/// With more moments than this, only the first and the last few get a board.
inline constexpr std::size_t most_boards = 16;
inline constexpr std::size_t closing_boards = 3;
inline constexpr int board_rows = 27;
inline constexpr int gutter = 4;

inline std::string caption(const Style& style, const Replay& replay, std::int64_t second) {
  const std::string label = style.paint(Ink::bold, style(say("trace.second", second)));
  return style.paragraph(sentence_at(replay, second), label + ' ');
}

inline Lines panel(const Style& style, const Text& title, const Replay& replay, std::int64_t second,
                   Room room) {
  Lines lines = draw_board(style, replay, second, room);
  lines.insert(lines.begin(), style.paint(Ink::bold, style(title)));
  return lines;
}

inline std::vector<std::int64_t> moments_of(const Comparison& comparison, bool every_second) {
  // Two games that never differ are shown at their end.
  const std::int64_t parting = comparison.first_difference().value_or(comparison.last_second());
  std::vector<std::int64_t> seconds;
  for (std::int64_t second = 0; second <= comparison.last_second(); ++second) {
    const Step& step = comparison.right.at(second);
    const bool matters =
        comparison.mistaken ? second == parting : step.event != Event::move || step.turn;
    if (every_second || matters) seconds.push_back(second);
  }
  return seconds;
}

/// Where a lone board's sentence goes. Below it, the board keeps still as the sentence changes.
enum class Caption : std::uint8_t { above, below };

/// One second: the sentence and the board, or both games' side by side.
inline Lines scene(const Style& style, const Comparison& comparison, std::int64_t second, Room room,
                   Caption place = Caption::above) {
  if (!comparison.mistaken) {
    const Lines words = split_lines(caption(style, comparison.right, second));
    room.rows -= std::max(static_cast<int>(words.size()), 2);
    Lines lines = draw_board(style, comparison.right, second, room);
    lines.insert(place == Caption::above ? lines.begin() : lines.end(), words.begin(), words.end());
    return lines;
  }
  const int half = (std::min(room.columns, 120) - gutter) / 2;
  const Lines words =
      beside(wrapped(style(sentence_at(comparison.right, second)), half), half + gutter,
             wrapped(style(sentence_at(*comparison.mistaken, second)), half));
  room = {half, room.rows - 1 - std::max(static_cast<int>(words.size()), 3)};
  Lines lines = beside(
      panel(style, say("trace.right_at", second), comparison.right, second, room), half + gutter,
      panel(style, say("trace.mistaken_at", second), *comparison.mistaken, second, room));
  lines.insert(lines.end(), words.begin(), words.end());
  return lines;
}

/// Tells the whole game, in pieces: the moments that matter, or every second.
inline void tell(const Style& style, const Comparison& comparison, bool every_second,
                 const std::function<void(const std::string&)>& print) {
  const Game& game = comparison.game;
  print(style.paragraph(
      say("trace.heading", game.size(), game.apples().size(), game.turns().size())));
  print(style.paint(Ink::faint, style(say("trace.legend"))) + "\n\n");
  for (const Mistake* mistake : comparison.mistakes) {
    print(style.paragraph(
        say("trace.mistake", say(mistake->title), mistake->id, say(mistake->explanation))));
  }
  if (comparison.mistaken) print(style.paragraph(difference_in(comparison)) + '\n');

  const std::vector<std::int64_t> moments = moments_of(comparison, every_second);
  for (std::size_t i = 0; i < moments.size(); ++i) {
    if (every_second || moments.size() <= most_boards || i == 0 ||
        i + closing_boards >= moments.size()) {
      print(joined(scene(style, comparison, moments[i], {style.columns, board_rows})) + '\n');
    } else {
      print(caption(style, comparison.right, moments[i]));
    }
  }

  if (!comparison.mistaken) {
    print(style.paint(Ink::bold, style(say("trace.answer", comparison.right.answer))) + '\n');
    return;
  }
  for (const auto& [key, replay] : {std::pair{Key("trace.right_end"), &comparison.right},
                                    std::pair{Key("trace.mistaken_end"), &*comparison.mistaken}}) {
    const std::int64_t last = replay->last().second;
    const Text ending = sentence_at(*replay, replay->at(last).fatal() ? last : last + 1);
    print(style.paragraph(say(key, replay->answer, ending)));
  }
}

}  // namespace snake
