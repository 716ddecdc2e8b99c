#pragma once

#include <cassert>
#include <optional>
#include <vector>

#include "game/draft.hpp"
#include "game/geometry.hpp"

namespace snake {

/// The cells that the head enters on its way to the wall, if nothing is in the way. It tells where
/// apples must go for a game to be decided by a hair.
class Course {
 public:
  /// A return to a cell, `gap` seconds after the last visit: a snake of that length hits its
  /// tail's tip there, and one a cell shorter just misses it.
  struct Return {
    std::int64_t second;
    std::int64_t gap;
  };

  explicit Course(const Draft& game);

  [[nodiscard]] const std::vector<Return>& returns() const { return returns_; }

  /// The first of the returns with the least gap.
  [[nodiscard]] std::optional<Return> tightest_return() const;

  /// The cells first entered before a second, in order, without the start cell.
  [[nodiscard]] std::vector<Cell> new_cells(std::int64_t before = INT64_MAX) const;

 private:
  std::vector<std::pair<std::int64_t, Cell>> first_visits_;
  std::vector<Return> returns_;
};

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

}  // namespace snake
