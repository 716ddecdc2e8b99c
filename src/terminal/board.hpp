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

class Picture {
 public:
  Picture(const Style& style, const Replay& replay, std::int64_t second, Room room, Cell centre)
      : style_(style), replay_(replay), size_(replay.size), step_(replay.at(second)) {
    rows_ = window(centre.row, room.rows - 3, size_);
    margin_ = digits_of(rows_.most) + 1;
    // The cells are as wide as their numbers, and how wide those are depends on how many fit.
    do {
      ++pitch_;
      columns_ = window(centre.column, (room.columns - margin_ - 3) / pitch_, size_);
    } while (digits_of(columns_.most) >= pitch_);
    link_body();
  }

  [[nodiscard]] Lines lines() const {
    std::string numbers = spaces(margin_ + 1);
    for (std::int64_t column = columns_.least; column <= columns_.most; ++column) {
      numbers += right_aligned(std::to_string(column), pitch_);
    }
    Lines lines = {style_.paint(Ink::faint, numbers), edge(rows_.least - 1, "┌", "┐")};
    for (std::int64_t row = rows_.least; row <= rows_.most; ++row) lines.push_back(line(row));
    lines.push_back(edge(rows_.most + 1, "└", "┘"));
    return lines;
  }

 private:
  /// A program's own body may have gaps, which are not bridged.
  void link_body() {
    for (std::size_t i = 0; i < body_.size(); ++i) {
      const Cell cell = body_[i];
      if (cell.row < rows_.least - 1 || cell.row > rows_.most + 1) continue;
      if (cell.column < columns_.least - 1 || cell.column > columns_.most + 1) continue;
      Links& links = links_[cell];
      for (const Heading heading : {Heading::right, Heading::down, Heading::left, Heading::up}) {
        const Cell next = moved(cell, heading);
        if ((i > 0 && body_[i - 1] == next) || (i + 1 < body_.size() && body_[i + 1] == next))
          links |= link(heading);
      }
    }
  }

  [[nodiscard]] std::string glyph(Cell cell, const std::string& otherwise) const {
    const char* arrow = arrows[static_cast<std::size_t>(step_.heading)];
    if (step_.fatal() && cell == step_.head)
      return style_.paint(Ink::bold, style_.paint(Ink::red, "X"));
    if (cell == body_.back()) return style_.paint(Ink::bold, style_.paint(Ink::green, arrow));
    if (links_.contains(cell))
      return style_.paint(Ink::green, pipes[cell == body_.front() ? 0 : links_.at(cell)]);
    if (replay_.has_apple(cell, step_.second)) return style_.paint(Ink::yellow, "@");
    return style_.paint(Ink::faint, otherwise);
  }

  /// A piece of the frame: wall, the cell hit, or dots where the board goes on.
  [[nodiscard]] std::string frame(Cell cell, const char* wall, const char* dots) const {
    return on_board(cell, size_) ? style_.paint(Ink::faint, dots) : glyph(cell, wall);
  }

  static std::string repeated(const std::string& glyph, int count) {
    std::string text;
    while (count-- > 0) text += glyph;
    return text;
  }

  [[nodiscard]] std::string edge(std::int64_t row, const char* left, const char* right) const {
    const char* stroke = on_board({row, 1}, size_) ? "┄" : "─";
    std::string text = spaces(margin_) + style_.paint(Ink::faint, left);
    for (std::int64_t column = columns_.least; column <= columns_.most; ++column) {
      text +=
          style_.paint(Ink::faint, repeated(stroke, pitch_ - 1)) + frame({row, column}, "─", "┄");
    }
    return text + style_.paint(Ink::faint, std::string(stroke) + right);
  }

  [[nodiscard]] std::string line(std::int64_t row) const {
    std::string text = style_.paint(Ink::faint, right_aligned(std::to_string(row) + ' ', margin_));
    text += frame({row, columns_.least - 1}, "│", "┆");
    for (std::int64_t column = columns_.least; column <= columns_.most; ++column) {
      const Cell cell = {row, column};
      const bool joined = links_.contains(cell) && (links_.at(cell) & link(Heading::left)) != 0;
      text += joined ? style_.paint(Ink::green, repeated("━", pitch_ - 1)) : spaces(pitch_ - 1);
      text += glyph(cell, ".");
    }
    return text + ' ' + frame({row, columns_.most + 1}, "│", "┆");
  }

  const Style& style_;
  const Replay& replay_;
  std::int64_t size_;
  const Step& step_;
  std::span<const Cell> body_ = replay_.cells_at(step_.second);
  std::unordered_map<Cell, Links, CellHash> links_;  ///< Of the body's cells that are in sight.
  Range rows_ = {};
  Range columns_ = {};
  int margin_ = 0;
  int pitch_ = 1;  // The columns that a cell takes.
};

/// The board after a second, with its rows and columns numbered. If it does not fit, a window
/// round the head or `centre`; the frame is dotted where the board goes on.
inline Lines draw_board(const Style& style, const Replay& replay, std::int64_t second, Room room,
                        std::optional<Cell> centre = {}) {
  return Picture(style, replay, second, room, centre.value_or(replay.at(second).head)).lines();
}

}  // namespace snake
