#include <iostream>
#include <vector>

struct Cell {
  int row;
  int column;
};

struct Turn {
  int second;
  char side;
};

int main() {
  int size = 0;
  std::cin >> size;

  int apple_count = 0;
  std::cin >> apple_count;
  std::vector<Cell> apples(apple_count);
  for (Cell& apple : apples) std::cin >> apple.row >> apple.column;

  int turn_count = 0;
  std::cin >> turn_count;
  std::vector<Turn> turns(turn_count);
  for (Turn& turn : turns) std::cin >> turn.second >> turn.side;

  // Play the game here. 여기에 게임을 구현하세요.
  int answer = 0;

  std::cout << answer << '\n';
}
