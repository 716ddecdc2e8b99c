#pragma once

#include <cassert>
#include <utility>

#include "game/playthrough.hpp"

namespace snake {

/// A value for each cell of a board of the judge's size.
template <class Value>
class Grid {
 public:
  Grid(std::int64_t size, Value initial) : size_(size), values_(size * size, initial) {}
  Value& operator[](Cell cell) {
    assert(on_board(cell, size_));
    return values_[(cell.row - 1) * size_ + cell.column - 1];
  }

 private:
  std::int64_t size_;
  std::vector<Value> values_;
};

/// The cells that the head enters on its way to the wall, if nothing is in the way. It tells where
/// apples must go for a game to be decided by one cell.
class Course {
 public:
  /// A return to a cell, `gap` seconds after the last visit: a snake of that length hits its
  /// tail's tip there, and one a cell shorter just misses it.
  struct Return {
    std::int64_t second;
    std::int64_t gap;
  };

  explicit Course(const Draft& game) {
    Grid<std::int64_t> last_visit(game.size, -1);
    last_visit[start_cell] = 0;
    for (const Step& step : play({game.size, {}, game.turns}).steps) {
      if (step.event != Event::move) continue;
      const std::int64_t before = std::exchange(last_visit[step.head], step.second);
      if (before < 0) {
        first_visits_.emplace_back(step.second, step.head);
      } else {
        returns_.push_back({step.second, step.second - before});
      }
    }
  }

  [[nodiscard]] const std::vector<Return>& returns() const { return returns_; }

  /// The first of the returns with the least gap.
  [[nodiscard]] std::optional<Return> tightest_return() const {
    if (returns_.empty()) return std::nullopt;
    return *std::ranges::min_element(returns_, {}, &Return::gap);
  }

  /// The cells first entered before a second, in order, without the start cell.
  [[nodiscard]] std::vector<Cell> new_cells(std::int64_t before = INT64_MAX) const {
    std::vector<Cell> cells;
    for (const auto& [second, cell] : first_visits_) {
      if (second < before) cells.push_back(cell);
    }
    return cells;
  }

 private:
  std::vector<std::pair<std::int64_t, Cell>> first_visits_;
  std::vector<Return> returns_;
};

}  // namespace snake
