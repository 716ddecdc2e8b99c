// A program's body, and the first second at which its game differs from the right one.
#pragma once

#include "watch/roles.hpp"

namespace snake::watching {

/// A variable that holds the body: one that fills with the head's cells.
struct Body {
  enum class Form : std::uint8_t { cells, grid, length };

  Variable variable;
  Form form;
  std::size_t row_place = 0;  ///< Which of an item's numbers, or of a grid's indices, is the row.
  std::size_t column_place = 1;
  std::int64_t offset = 0;
  bool settles_late = true;  ///< It is brought up to date after the head moves, and not before.
  std::vector<Value> marks = {};  ///< What a grid holds where the body is.
  int right_seconds = 0;
  bool is_proven = false;  ///< It has been seen to be right while the snake was long.

  /// The move after which it is brought up to date for that second.
  [[nodiscard]] std::int64_t updated_after(std::int64_t second) const {
    return second - (settles_late ? 0 : 1);
  }
  /// The moment at which it holds the body of that second.
  [[nodiscard]] Moment settled(const Roles& roles, const Observation& run,
                               std::int64_t second) const;
  /// Empty for a length.
  [[nodiscard]] CellSet cells(const Observation& run, Moment moment) const;
  [[nodiscard]] std::int64_t length(const Observation& run, Moment moment) const;
  /// Whether it agrees with the right game. One that never held the start cell may lack it.
  [[nodiscard]] bool is_right(const Roles& roles, const Observation& run,
                              std::int64_t second) const;
};

/// A program often keeps two, such as a queue and a grid. The best understood come first.
std::vector<Body> find_bodies(const Roles& roles);

CellSet right_body(const Playthrough& right, std::int64_t second);

struct Difference {
  Watched watched;
  std::vector<Body> bodies = {};  ///< All that it keeps.
  /// The variable that misleads it, or else the best account of its body.
  std::optional<Body> body = {};
  /// A cell that the body lacks or should not have, if that is the matter.
  std::optional<Cell> wrong_cell = {};
  bool is_unsure = false;      ///< Of what its head did in the second after those that were seen.
  bool runs_out = false;       ///< It ended as a loop did, with no fatal move.
  bool aims = true;            ///< Its head is the cell aimed at, and so is set before the tests.
  bool is_transposed = false;  ///< It moves along the index that its apples have as the row.
};

/// On the last of the runs. Nothing if it is in doubt, or if the games do not part.
std::optional<Difference> find_difference(const Roles& roles);

/// What was seen, in a sentence or two.
Text account_of(const Difference& difference, const Roles& roles);

}  // namespace snake::watching
