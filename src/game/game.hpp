// The values that a game is made of: their limits, and the board's geometry.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdlib>
#include <snake/snake.hpp>
#include <unordered_set>

namespace snake {

/// The numbers from `least` to `most`, both included.
struct Range {
  std::int64_t least;
  std::int64_t most;

  [[nodiscard]] constexpr bool empty() const { return least > most; }
  [[nodiscard]] constexpr bool holds(std::int64_t value) const {
    return least <= value && value <= most;
  }
};

/// The values allowed for N, K, L and X.
struct Limits {
  Range size;
  Range apples;
  Range turns;
  Range second;
};

inline constexpr Limits judge_limits = {
    .size = {2, 100}, .apples = {0, 100}, .turns = {1, 100}, .second = {1, 10'000}};

inline constexpr Limits solver_limits = {.size = {1, 1'000'000'000'000'000'000},
                                         .apples = {0, 10'000'000},
                                         .turns = {0, 10'000'000},
                                         .second = {1, 1'000'000'000'000'000'000}};

inline constexpr std::int64_t largest_answer = solver_limits.second.most + solver_limits.size.most;

/// A game open to change, and so not always valid: one being built, shrunk or misread.
struct Draft {
  std::int64_t size = 0;
  std::vector<Cell> apples = {};
  std::vector<Turn> turns = {};

  static Draft of(const Game& game) { return {game.size(), game.apples(), game.turns()}; }
  [[nodiscard]] Game game() const { return {size, apples, turns}; }
};

/// In clockwise order.
enum class Heading : std::uint8_t { right, down, left, up };

inline constexpr Cell start_cell = {1, 1};

constexpr Side opposite(Side side) { return side == Side::left ? Side::right : Side::left; }

constexpr Heading turned(Heading heading, Side side) {
  return static_cast<Heading>((static_cast<int>(heading) + (side == Side::right ? 1 : 3)) % 4);
}

constexpr Cell moved(Cell cell, Heading heading, std::int64_t cells = 1) {
  constexpr std::array<Cell, 4> steps = {{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};
  const Cell step = steps[static_cast<std::size_t>(heading)];
  return {cell.row + step.row * cells, cell.column + step.column * cells};
}

/// The fewest steps from one cell to the other.
inline std::int64_t steps_between(Cell one, Cell other) {
  return std::abs(one.row - other.row) + std::abs(one.column - other.column);
}

constexpr bool on_board(Cell cell, std::int64_t size) {
  return 1 <= cell.row && cell.row <= size && 1 <= cell.column && cell.column <= size;
}

/// Mixes every bit, so that coordinates with a common factor do not share buckets.
struct CellHash {
  std::size_t operator()(Cell cell) const noexcept {
    constexpr std::uint64_t golden_ratio = 0x9E3779B97F4A7C15;
    const auto row = std::rotl(static_cast<std::uint64_t>(cell.row) * golden_ratio, 32);
    return std::rotl((row ^ static_cast<std::uint64_t>(cell.column)) * golden_ratio, 32);
  }
};

using CellSet = std::unordered_set<Cell, CellHash>;

}  // namespace snake
