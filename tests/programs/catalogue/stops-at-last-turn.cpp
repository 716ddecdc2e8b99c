// Slip: there is a loop for each turn, and none for the time after the last.
#include <deque>
#include <iostream>
using namespace std;

int n, board[101][101];  // 1 apple, 2 snake
int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};
deque<pair<int, int>> snake;

bool step(int d) {
  int r = snake.front().first + dr[d], c = snake.front().second + dc[d];
  if (r < 1 || c < 1 || r > n || c > n || board[r][c] == 2) return false;
  if (board[r][c] == 0) {
    board[snake.back().first][snake.back().second] = 0;
    snake.pop_back();
  }
  board[r][c] = 2;
  snake.push_front({r, c});
  return true;
}

int main() {
  int k, l;
  cin >> n >> k;
  while (k--) {
    int r, c;
    cin >> r >> c;
    board[r][c] = 1;
  }
  snake.push_front({1, 1});
  board[1][1] = 2;

  int t = 0, d = 0;
  bool alive = true;
  cin >> l;
  while (alive && l--) {
    int x;
    char side;
    cin >> x >> side;
    while (alive && t < x) {
      t++;
      alive = step(d);
    }
    d = (d + (side == 'D' ? 1 : 3)) % 4;
  }
  cout << t << '\n';
}
