// A game in pictures and words.
#pragma once

#include "terminal/board.hpp"

namespace snake {

/// With more moments than this, only the first and the last few get a board.
inline constexpr std::size_t most_boards = 16;
inline constexpr std::size_t closing_boards = 3;
inline constexpr int board_rows = 25;
inline constexpr int gutter = 4;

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

/// One second of each game. The sentences are below, so that the boards keep still as they change.
inline Lines scene(const Style& style, const Comparison& comparison, std::int64_t second,
                   Room room) {
  const auto& [game, mistakes, right, mistaken] = comparison;
  const int width = mistaken ? (std::min(room.columns, 120) - gutter) / 2 : room.columns;
  Lines words = wrapped(style(sentence_at(right, second)), width);
  if (mistaken)
    words = beside(words, width + gutter, wrapped(style(sentence_at(*mistaken, second)), width));
  room = {width, room.rows - 1 - std::max(static_cast<int>(words.size()), 3)};
  const auto panel = [&](Key title, const Replay& replay) {
    Lines lines = {style.paint(Ink::bold, say(title, second))};
    append(lines, draw_board(style, replay, second, room));
    return lines;
  };
  Lines lines = panel(mistaken ? Key("trace.right_at") : Key("trace.second"), right);
  if (mistaken) lines = beside(lines, width + gutter, panel("trace.mistaken_at", *mistaken));
  append(lines, words);
  return lines;
}

/// Tells the whole game, in pieces: the moments that matter, or every second.
inline void tell(const Style& style, const Comparison& comparison, bool every_second,
                 const std::function<void(const std::string&)>& print) {
  const auto& [game, mistakes, right, mistaken] = comparison;
  const auto tell_that = [&](const Text& text) { print(joined(style.paragraph(text))); };
  tell_that(say("trace.heading", game.size(), game.apples().size(), game.turns().size()));
  print(style.paint(Ink::faint, say("trace.legend")) + "\n\n");
  for (const Mistake* mistake : mistakes)
    tell_that(say("trace.mistake", say(mistake->title), mistake->id, say(mistake->explanation)));
  if (mistaken) print(joined(style.paragraph(difference_in(comparison))) + '\n');

  const std::vector<std::int64_t> moments = moments_of(comparison, every_second);
  const bool draws_all = every_second || moments.size() <= most_boards;
  for (std::size_t i = 0; i < moments.size(); ++i) {
    const std::int64_t second = moments[i];
    if (mistaken) {
      print(joined(scene(style, comparison, second, {style.columns, board_rows + 2})) + '\n');
      continue;
    }
    const std::string label = style.paint(Ink::bold, say("trace.second", second));
    print(joined(style.paragraph(sentence_at(right, second), label + ' ')));
    if (draws_all || i == 0 || i + closing_boards >= moments.size())
      print(joined(draw_board(style, right, second, {style.columns, board_rows})) + '\n');
  }

  if (!mistaken) return print(style.paint(Ink::bold, say("trace.answer", right.answer)) + '\n');
  const auto ending = [](const Replay& replay) {
    return sentence_at(replay, replay.last().second + (replay.last().fatal() ? 0 : 1));
  };
  tell_that(say("trace.right_end", right.answer, ending(right)));
  tell_that(say("trace.mistaken_end", mistaken->answer, ending(*mistaken)));
}

}  // namespace snake
