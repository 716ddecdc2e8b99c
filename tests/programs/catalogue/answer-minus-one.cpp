// Slip: the clock ticks only after a safe move, so the fatal second is not counted.
#include <cstdio>
#include <queue>
using namespace std;

bool apple[101][101], body[101][101];
const int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};

int main() {
  int n, k, l;
  scanf("%d %d", &n, &k);
  for (int i = 0, r, c; i < k; i++) {
    scanf("%d %d", &r, &c);
    apple[r][c] = true;
  }
  queue<pair<int, char>> turns;
  scanf("%d", &l);
  for (int i = 0, x; i < l; i++) {
    char c;
    scanf("%d %c", &x, &c);
    turns.push({x, c});
  }

  queue<pair<int, int>> snake;
  snake.push({1, 1});
  body[1][1] = true;
  int d = 0, cnt = 0;
  while (true) {
    int r = snake.back().first + dr[d], c = snake.back().second + dc[d];
    if (r < 1 || c < 1 || r > n || c > n || body[r][c]) break;
    snake.push({r, c});
    body[r][c] = true;
    if (apple[r][c]) {
      apple[r][c] = false;
    } else {
      body[snake.front().first][snake.front().second] = false;
      snake.pop();
    }
    cnt++;
    if (!turns.empty() && turns.front().first == cnt) {
      d = (d + (turns.front().second == 'D' ? 1 : 3)) % 4;
      turns.pop();
    }
  }
  printf("%d\n", cnt);
}
