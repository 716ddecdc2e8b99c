// A model of a learner's program: how it stores things, and the one slip that it makes.
#pragma once

#include <optional>
#include <valarray>

#include "game/game.hpp"

namespace snake::model {

enum class Store : std::uint8_t {
  deque,       ///< The cells in order, scanned for a hit.
  ring,        ///< The same in a ring buffer.
  marks,       ///< A grid of marks, and a queue for the tail.
  times,       ///< A grid with the second of each cell's last visit.
  directions,  ///< A grid with the way that the head left each cell, for the tail to follow.
  follower,    ///< A grid of marks, and a tail that makes the turns again by its own clock.
};

/// How a cell is found in a grid. They differ only for a cell that is off the board.
enum class Index : std::uint8_t {
  bordered,  ///< There is an empty cell beyond each wall.
  python,    ///< `grid[row][column]`, where -1 is the far side.
  flat,      ///< `grid[row * N + column]`, where a row runs on into the next.
  c_array,   ///< `int grid[100][100]`, whose rows run on only if N is 100.
  modulo,    ///< `grid[row % N][column % N]`.
};

/// How the next turn is found.
enum class Schedule : std::uint8_t {
  table,  ///< Looked up by the second.
  queue,  ///< The first one is due when the clock equals its X.
  legs,   ///< For each turn, a loop that runs while the clock is below its X.
};

/// mutation_test.cpp says what each means.
enum class Slip : std::uint8_t {
  none,
  time_cut_to_first_digits,
  time_cut_to_last_digits,
  time_cut_to_bits,
  apple_cut_to_first_digits,
  apples_capped,
  turns_capped,
  gives_up,
  gives_up_after_area,
  wall_too_far,
  wall_too_near,
  wall_hit_uncounted,
  body_hit_uncounted,
  turn_lost,
  turn_mirrored,
  turn_lost_on_a_meal,
  apple_before_wall,
  apple_before_body,
  apple_ignored,
  apple_stays,
  length_capped,
  body_ignored,
  body_ignored_in_a_zigzag,
  body_frozen,
  tail_first,
  tail_stays,
  tail_lingers,
  only_oldest_scanned,
  only_newest_scanned,
  only_ends_scanned,
  only_older_half_scanned,
  only_newer_half_scanned,
  newest_unscanned,
  oldest_unscanned,
  ring_too_small,
  ring_scan_stops_at_wrap,
  ring_never_wraps,
  start_unmarked,
  meal_unmarked,
  corner_unmarked,
  next_tail_unmarked,
  mirrored_tail_unmarked,
  times_cut_to_bits,
  unvisited_is_second_zero,
  direction_before_turn,
  tail_takes_heads_direction,
  tail_takes_any_neighbour,
  tail_uses_heads_clock,
  body_rows_overlap,
  body_columns_overlap,
  body_digits_joined,
  apple_rows_overlap,
  apple_columns_overlap,
  apple_digits_joined,
};

enum class Phase : std::uint8_t { any, before_last_turn, after_last_turn, second_of_a_turn };

/// The seconds in which a slip acts. Many programs have a second loop for the time after the last
/// turn, or a branch for each heading, and slip in only one of the copies.
struct Scope {
  Phase phase = Phase::any;
  std::optional<Heading> heading = {};
};

struct Program {
  Store store = Store::deque;
  Index index = Index::bordered;
  Schedule schedule = Schedule::queue;
  Slip slip = Slip::none;
  std::int64_t amount = 0;  ///< The number in the slip, such as the 90 of "the oldest 90 cells".
  Scope scope = {};
};

/// What the parts of a running program share.
struct State {
  const Program& program;
  std::int64_t size;
  std::vector<Turn> turns;
  std::int64_t now = 0;
  Heading heading = Heading::right;
  bool in_scope = true;
  bool crashed = false;

  [[nodiscard]] bool slips(Slip slip) const { return program.slip == slip && in_scope; }
};

/// A number for each cell, at first 0.
class Grid {
 public:
  /// The slips by which two cells of this grid share a place.
  struct Overlaps {
    Slip rows;
    Slip columns;
    Slip digits;
  };

  Grid(const State& state, Overlaps overlaps)
      : state_(state), overlaps_(overlaps), values_(place_on_board({state.size, state.size}) + 1) {}

  int& operator[](Cell cell) {
    if (!on_board(cell, state_.size)) cell = wrapped(cell);
    if (on_board(cell, state_.size)) return values_[place_on_board(cell)];
    return outside_ = 0;
  }

 private:
  [[nodiscard]] std::size_t place_on_board(Cell cell) const {
    const auto [row, column] = cell;
    const Program& program = state_.program;
    if (program.slip == overlaps_.rows) return row * program.amount + column;
    if (program.slip == overlaps_.columns) return column * program.amount + row;
    if (program.slip == overlaps_.digits) {
      return std::stoul(std::to_string(row) + std::to_string(column));
    }
    return row * state_.size + column;
  }

  /// The cell that is read in place of one that is off the board.
  [[nodiscard]] Cell wrapped(Cell cell) const {
    const std::int64_t size = state_.size;
    const auto from_the_end = [&](std::int64_t line) { return line < 1 ? line + size : line; };
    const auto run_on = [&](std::int64_t width) -> Cell {
      if (cell.column < 1) return {cell.row - 1, cell.column + width};
      return cell.column > width ? Cell{cell.row + 1, cell.column - width} : cell;
    };
    switch (state_.program.index) {
      case Index::python:
        return {from_the_end(cell.row), from_the_end(cell.column)};
      case Index::flat:
        return {from_the_end(run_on(size).row), run_on(size).column};
      case Index::c_array:
        return run_on(100);
      case Index::modulo:
        return {from_the_end(cell.row % size), from_the_end(cell.column % size)};
      default:
        return cell;
    }
  }

  const State& state_;
  Overlaps overlaps_;
  std::valarray<int> values_;  // Unlike a vector, it is cleared quickly in an unoptimised build.
  int outside_ = 0;
};

/// What the program prints for a game, or nothing if it crashes.
std::optional<std::int64_t> answer_of(const Program& program, const Game& game);

}  // namespace snake::model
