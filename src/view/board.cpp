#include "view/board.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "game/limits.hpp"

namespace snake {
namespace {

/// The sides of a cell on which the body goes on, a bit for each heading.
using Links = unsigned;

constexpr Links link(Heading heading) { return 1U << static_cast<unsigned>(heading); }

Links link_between(Cell from, Cell to) {
  if (from.row == to.row) return link(from.column < to.column ? Heading::right : Heading::left);
  return link(from.row < to.row ? Heading::down : Heading::up);
}

/// The pipe that joins the links, for each set of them.
constexpr std::array<const char*, 16> pipes = {"o", "━", "┃", "┏", "━", "━", "┓", "┳",
                                               "┃", "┗", "┃", "┣", "┛", "┻", "┫", "╋"};
constexpr std::array<const char*, 4> arrows = {">", "v", "<", "^"};

/// At most `count` lines of the board, with `centre` as near their middle as can be.
Range window(std::int64_t centre, std::int64_t count, std::int64_t size) {
  count = std::clamp<std::int64_t>(count, 1, size);
  const std::int64_t first = std::clamp<std::int64_t>(centre - count / 2, 1, size - count + 1);
  return {first, first + count - 1};
}

int digits_of(std::int64_t number) { return width_of(std::to_string(number)); }

class Picture {
 public:
  Picture(const Style& style, const Replay& replay, std::int64_t second, Room room)
      : style_(style), size_(replay.size), step_(replay.at(second)) {
    rows_ = window(step_.head.row, room.rows - 3, size_);
    margin_ = digits_of(rows_.most) + 1;
    // The cells are as wide as their numbers, and how wide those are depends on how many fit.
    do {
      ++pitch_;
      columns_ = window(step_.head.column, (room.columns - margin_ - 3) / pitch_, size_);
    } while (digits_of(columns_.most) >= pitch_);

    for (const Replay::Apple& apple : replay.apples) {
      if (step_.second < apple.gone_at) mark(apple.cell, style_.paint(Ink::yellow, "@"));
    }
    mark_snake(replay.body(second));
    if (step_.fatal()) mark(step_.head, style_.paint(Ink::bold, style_.paint(Ink::red, "X")));
  }

  [[nodiscard]] Lines lines() const {
    std::string numbers = padded("", margin_ + 1);
    for (std::int64_t column = columns_.least; column <= columns_.most; ++column) {
      numbers += right_aligned(std::to_string(column), pitch_);
    }
    Lines lines = {style_.paint(Ink::faint, numbers), edge(rows_.least - 1, "┌", "┐")};
    for (std::int64_t row = rows_.least; row <= rows_.most; ++row) lines.push_back(line(row));
    lines.push_back(edge(rows_.most + 1, "└", "┘"));
    return lines;
  }

 private:
  using RowColumn = std::pair<std::int64_t, std::int64_t>;

  [[nodiscard]] bool near(Cell cell) const {
    return Range{rows_.least - 1, rows_.most + 1}.holds(cell.row) &&
           Range{columns_.least - 1, columns_.most + 1}.holds(cell.column);
  }

  void mark(Cell cell, const std::string& glyph) {
    if (near(cell)) glyphs_[{cell.row, cell.column}] = glyph;
  }

  void mark_snake(std::span<const Step> body) {
    for (std::size_t i = 0; i < body.size(); ++i) {
      const Cell cell = body[i].head;
      if (!near(cell)) continue;
      Links& links = links_[{cell.row, cell.column}];
      if (i > 0) links |= link_between(cell, body[i - 1].head);
      if (i + 1 < body.size()) links |= link_between(cell, body[i + 1].head);
      mark(cell, style_.paint(Ink::green, pipes[i == 0 ? 0 : links]));
    }
    const char* arrow = arrows[static_cast<std::size_t>(step_.heading)];
    mark(body.back().head, style_.paint(Ink::bold, style_.paint(Ink::green, arrow)));
  }

  [[nodiscard]] std::string glyph(Cell cell, const std::string& otherwise) const {
    const auto found = glyphs_.find({cell.row, cell.column});
    return found != glyphs_.end() ? found->second : style_.paint(Ink::faint, otherwise);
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
    std::string text = padded("", margin_) + style_.paint(Ink::faint, left);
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
      const auto links = links_.find({row, column});
      const bool joined = links != links_.end() && (links->second & link(Heading::left)) != 0;
      text += joined ? style_.paint(Ink::green, repeated("━", pitch_ - 1)) : padded("", pitch_ - 1);
      text += glyph({row, column}, ".");
    }
    return text + ' ' + frame({row, columns_.most + 1}, "│", "┆");
  }

  const Style& style_;
  std::int64_t size_;
  const Step& step_;
  Range rows_ = {};
  Range columns_ = {};
  int margin_ = 0;
  int pitch_ = 1;  // The columns that a cell takes.
  std::map<RowColumn, std::string> glyphs_;
  std::map<RowColumn, Links> links_;
};

}  // namespace

Lines draw_board(const Style& style, const Replay& replay, std::int64_t second, Room room) {
  return Picture(style, replay, second, room).lines();
}

}  // namespace snake
