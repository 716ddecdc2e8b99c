// Baekjoon 3190, "뱀" (Snake): the second at which the snake hits a wall or itself.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace snake {

/// A place on the board. The top left cell is row 1, column 1.
struct Cell {
  std::int64_t row = 0;
  std::int64_t column = 0;

  friend bool operator==(const Cell&, const Cell&) = default;
};

/// The way to turn, as the snake sees it: `L` and `D` in the input.
enum class Side : std::uint8_t { left, right };

/// A quarter turn, made after the move of its second.
struct Turn {
  std::int64_t second = 0;
  Side side = Side::left;

  friend bool operator==(const Turn&, const Turn&) = default;
};

/// A board, its apples and a schedule of turns. Valid by construction.
class Game {
 public:
  /// Throws std::invalid_argument unless the size is 1 to 10^18, there are at most 10^7 apples,
  /// all on the board, and at most 10^7 turns, at increasing seconds from 1 to 10^18.
  Game(std::int64_t size, std::vector<Cell> apples, std::vector<Turn> turns);

  /// N: the number of rows, and of columns.
  [[nodiscard]] std::int64_t size() const { return size_; }
  /// As listed. A repeated apple is one apple.
  [[nodiscard]] const std::vector<Cell>& apples() const { return apples_; }
  [[nodiscard]] const std::vector<Turn>& turns() const { return turns_; }

  friend bool operator==(const Game&, const Game&) = default;

 private:
  std::int64_t size_;
  std::vector<Cell> apples_;
  std::vector<Turn> turns_;
};

enum class Cause : std::uint8_t { wall, body };

/// How a game ends.
struct Outcome {
  std::int64_t second = 0;    ///< The answer: the second of the fatal move.
  Cause cause = Cause::wall;  ///< What the head hit.
  Cell cell;                  ///< The cell hit; off the board for a wall.
  std::int64_t length = 0;    ///< The snake's length before the fatal move.

  friend bool operator==(const Outcome&, const Outcome&) = default;
};

/// Text that is not a game. `what()` gives the place, the cause and the likely slip, in English.
class InputError : public std::runtime_error {
 public:
  InputError(const std::string& message, std::int64_t line, std::int64_t column)
      : std::runtime_error(message), line_(line), column_(column) {}

  /// Counted from 1.
  [[nodiscard]] std::int64_t line() const { return line_; }
  /// Counted from 1, in characters.
  [[nodiscard]] std::int64_t column() const { return column_; }

 private:
  std::int64_t line_;
  std::int64_t column_;
};

/// Reads a text that holds exactly one game, or throws InputError. Linear time.
[[nodiscard]] Game parse(std::string_view text);

/// Answers a game of K apples and L turns in O((K+L) log(K+L)) time and O(K+L) memory.
[[nodiscard]] Outcome solve(const Game& game);

}  // namespace snake
