// Baekjoon 3190, "뱀" (Snake). Submit as C++17.
#include <array>
#include <deque>
#include <iostream>
#include <queue>
#include <utility>
#include <vector>

enum class Square : char { empty, apple, snake };

// Right, down, left, up. The order is clockwise, so D is one place on.
constexpr std::array<int, 4> row_step = {0, 1, 0, -1};
constexpr std::array<int, 4> column_step = {1, 0, -1, 0};

int main() {
  int size = 0;
  int apple_count = 0;
  std::cin >> size >> apple_count;

  // Rows and columns count from 1, as in the input, so index 0 is unused.
  std::vector<std::vector<Square>> board(size + 1, std::vector<Square>(size + 1, Square::empty));
  for (int i = 0; i < apple_count; ++i) {
    int row = 0;
    int column = 0;
    std::cin >> row >> column;
    board[row][column] = Square::apple;
  }

  int turn_count = 0;
  std::cin >> turn_count;
  std::queue<std::pair<int, char>> turns;
  for (int i = 0; i < turn_count; ++i) {
    int second = 0;
    char side = 0;
    std::cin >> second >> side;
    turns.emplace(second, side);
  }

  std::deque<std::pair<int, int>> body = {{1, 1}};  // The head is at the front.
  board[1][1] = Square::snake;                      // The start cell is body too.
  int heading = 0;

  // The game goes on after the last turn: only a collision ends it.
  for (int second = 1;; ++second) {
    // 1. Test the next cell first, while the tail is still in its place.
    const int row = body.front().first + row_step[heading];
    const int column = body.front().second + column_step[heading];
    const bool off_board = row < 1 || row > size || column < 1 || column > size;
    if (off_board || board[row][column] == Square::snake) {
      std::cout << second << '\n';
      return 0;
    }

    // 2. Push the head. It covers an apple, which removes it.
    const bool has_eaten = board[row][column] == Square::apple;
    body.emplace_front(row, column);
    board[row][column] = Square::snake;

    // 3. Without an apple, pop the tail.
    if (!has_eaten) {
      board[body.back().first][body.back().second] = Square::empty;
      body.pop_back();
    }

    // 4. A turn comes after the move of its second. Three Ds make an L.
    if (!turns.empty() && turns.front().first == second) {
      heading = (heading + (turns.front().second == 'D' ? 1 : 3)) % 4;
      turns.pop();
    }
  }
}
