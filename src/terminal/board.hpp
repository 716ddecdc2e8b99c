#pragma once

#include "report/replay.hpp"
#include "terminal/columns.hpp"

namespace snake {

/// The most that a picture may take.
struct Room {
  int columns;
  int rows;
};

/// The sides of a cell on which the body goes on, a bit for each heading.
using Links = unsigned;

constexpr Links link(Heading heading) { return 1U << static_cast<unsigned>(heading); }

/// The pipe that joins the links, for each set of them.
inline constexpr std::array<const char*, 16> pipes = {"o", "━", "┃", "┏", "━", "━", "┓", "┳",
                                                      "┃", "┗", "┃", "┣", "┛", "┻", "┫", "╋"};
inline constexpr std::array<const char*, 4> arrows = {">", "v", "<", "^"};

/// At most `count` lines of the board, with `centre` as near their middle as can be.
inline Range window(std::int64_t centre, std::int64_t count, std::int64_t size) {
  count = std::clamp<std::int64_t>(count, 1, size);
  const std::int64_t first = std::clamp<std::int64_t>(centre - count / 2, 1, size - count + 1);
  return {first, first + count - 1};
}

inline int digits_of(std::int64_t number) { return width_of(std::to_string(number)); }

inline std::string repeated(const std::string& glyph, int count) {
  return replace_all(spaces(count), " ", glyph);
}

struct Mark {
  std::string glyph;
  Links links = 0;
};

/// The snake and the cell that it hit, in those rows and columns and on the frame round them.
inline auto marks_of(const Style& style, const Replay& replay, const Step& step, Range rows,
                     Range columns) {
  std::unordered_map<Cell, Mark, CellHash> marks;
  const std::vector<Cell> body = replay.seen_bodies.empty() ? heads_of(replay.body(step.second))
                                                            : replay.seen_bodies[step.second];
  for (std::size_t i = 0; i < body.size(); ++i) {
    if (body[i].row < rows.least - 1 || body[i].row > rows.most + 1) continue;
    if (body[i].column < columns.least - 1 || body[i].column > columns.most + 1) continue;
    Mark& mark = marks[body[i]];
    // A program's own body may have gaps, which are not bridged.
    for (const Heading heading : {Heading::right, Heading::down, Heading::left, Heading::up}) {
      const Cell next = moved(body[i], heading);
      if ((i > 0 && body[i - 1] == next) || (i + 1 < body.size() && body[i + 1] == next))
        mark.links |= link(heading);
    }
    mark.glyph = style.paint(Ink::green, pipes[body[i] == body.front() ? 0 : mark.links]);
  }
  const char* arrow = arrows[static_cast<std::size_t>(step.heading)];
  marks[body.back()].glyph = style.paint(Ink::bold, style.paint(Ink::green, arrow));
  if (step.fatal()) marks[step.head].glyph = style.paint(Ink::bold, style.paint(Ink::red, "X"));
  return marks;
}

/// The board after a second, with its rows and columns numbered. If it does not fit, a window
/// round the head or `centre`; the frame is dotted where the board goes on.
inline Lines draw_board(const Style& style, const Replay& replay, std::int64_t second, Room room,
                        std::optional<Cell> centre = {}) {
  const Step& step = replay.at(second);
  const Cell middle = centre.value_or(step.head);
  const Range rows = window(middle.row, room.rows - 3, replay.size);
  const int margin = digits_of(rows.most) + 1;
  // A cell is as wide as its number and a gap, and the widest number depends on how many fit.
  const auto columns_with = [&](int gap) {
    return window(middle.column, (room.columns - margin - 3) / (gap + 1), replay.size);
  };
  int gap = 1;
  while (digits_of(columns_with(gap).most) > gap) ++gap;
  const Range columns = columns_with(gap);

  auto marks = marks_of(style, replay, step, rows, columns);
  const auto faint = [&](const std::string& text) { return style.paint(Ink::faint, text); };
  const auto glyph = [&](Cell cell, const char* otherwise) {
    if (!marks[cell].glyph.empty()) return marks[cell].glyph;
    const auto apple = replay.apples_gone_at.find(cell);
    const bool has_apple = apple != replay.apples_gone_at.end() && step.second < apple->second;
    return has_apple ? style.paint(Ink::yellow, "@") : faint(otherwise);
  };
  const auto frame = [&](Cell cell, const char* wall, const char* dots) {
    return on_board(cell, replay.size) ? faint(dots) : glyph(cell, wall);
  };
  const auto edge = [&](std::int64_t row, const char* left, const char* right) {
    const std::string stroke = on_board({row, 1}, replay.size) ? "┄" : "─";
    std::string text = spaces(margin) + faint(left);
    for (std::int64_t column = columns.least; column <= columns.most; ++column)
      text += faint(repeated(stroke, gap)) + frame({row, column}, "─", "┄");
    return text + faint(stroke + right);
  };

  std::string numbers = spaces(margin + 1);
  for (std::int64_t column = columns.least; column <= columns.most; ++column)
    numbers += right_aligned(std::to_string(column), gap + 1);
  Lines lines = {faint(numbers), edge(rows.least - 1, "┌", "┐")};
  for (std::int64_t row = rows.least; row <= rows.most; ++row) {
    std::string text = faint(right_aligned(std::to_string(row) + ' ', margin));
    text += frame({row, columns.least - 1}, "│", "┆");
    for (std::int64_t column = columns.least; column <= columns.most; ++column) {
      const bool is_joined = (marks[{row, column}].links & link(Heading::left)) != 0;
      text += is_joined ? style.paint(Ink::green, repeated("━", gap)) : spaces(gap);
      text += glyph({row, column}, ".");
    }
    lines.push_back(text + ' ' + frame({row, columns.most + 1}, "│", "┆"));
  }
  lines.push_back(edge(rows.most + 1, "└", "┘"));
  return lines;
}

}  // namespace snake
