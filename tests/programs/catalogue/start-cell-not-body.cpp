// Slip: the start cell goes into the queue but is never marked on the board.
#include <iostream>
#include <queue>
using namespace std;

int board[102][102];  // 1 apple, 2 snake
char turns[10001];
int dx[4] = {0, 1, 0, -1};
int dy[4] = {1, 0, -1, 0};

int main() {
  int n, k, l;
  cin >> n >> k;
  while (k--) {
    int a, b;
    cin >> a >> b;
    board[a][b] = 1;
  }
  cin >> l;
  while (l--) {
    int t;
    cin >> t;
    cin >> turns[t];
  }

  queue<pair<int, int>> q;
  q.push({1, 1});
  int x = 1, y = 1, d = 0, sec = 0;
  while (true) {
    sec++;
    x += dx[d];
    y += dy[d];
    if (x < 1 || y < 1 || x > n || y > n || board[x][y] == 2) break;
    if (board[x][y] != 1) {
      board[q.front().first][q.front().second] = 0;
      q.pop();
    }
    board[x][y] = 2;
    q.push({x, y});
    if (sec <= 10000 && turns[sec] == 'D') d = (d + 1) % 4;
    if (sec <= 10000 && turns[sec] == 'L') d = (d + 3) % 4;
  }
  cout << sec << '\n';
}
