// 백준 3190 뱀: 덱의 앞이 머리, 뒤가 꼬리다.
#include <algorithm>
#include <deque>
#include <iostream>
#include <map>
#include <set>
#include <utility>

using Cell = std::pair<int, int>;

int main() {
  int size = 0;
  int count = 0;
  std::cin >> size >> count;
  std::set<Cell> apples;
  for (int i = 0; i < count; ++i) {
    Cell apple;
    std::cin >> apple.first >> apple.second;
    apples.insert(apple);
  }
  std::cin >> count;
  std::map<int, char> turns;
  for (int i = 0; i < count; ++i) {
    int second = 0;
    char side = 0;
    std::cin >> second >> side;
    turns[second] = side;
  }

  std::deque<Cell> snake{{1, 1}};
  Cell step{0, 1};
  int second = 0;
  while (true) {
    ++second;
    const Cell head{snake.front().first + step.first, snake.front().second + step.second};
    if (head.first < 1 || head.first > size || head.second < 1 || head.second > size) break;
    if (std::find(snake.begin(), snake.end(), head) != snake.end()) break;
    snake.push_front(head);
    if (apples.erase(head) == 0) snake.pop_back();
    // 방향은 그 초의 이동이 끝난 뒤에 바꾼다.
    if (const auto turn = turns.find(second); turn != turns.end()) {
      step = turn->second == 'D' ? Cell{step.second, -step.first} : Cell{-step.second, step.first};
    }
  }
  std::cout << second << '\n';
}
