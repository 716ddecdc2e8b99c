// Slip: the freopen used for testing at home was left in.
#include <cstdio>
#include <queue>
using namespace std;

int N, K, L;
int board[102][102];  // 1 apple, 2 snake or wall
int turn[10200];
int dr[4] = {0, 1, 0, -1}, dc[4] = {1, 0, -1, 0};

int main() {
  freopen("input.txt", "r", stdin);
  scanf("%d %d", &N, &K);
  for (int i = 0; i < K; i++) {
    int r, c;
    scanf("%d %d", &r, &c);
    board[r][c] = 1;
  }
  scanf("%d", &L);
  for (int i = 0; i < L; i++) {
    int x;
    char c;
    scanf("%d %c", &x, &c);
    turn[x] = c == 'D' ? 1 : 3;
  }
  for (int i = 0; i <= N + 1; i++) {
    board[0][i] = board[N + 1][i] = board[i][0] = board[i][N + 1] = 2;
  }

  queue<pair<int, int>> q;
  q.push({1, 1});
  board[1][1] = 2;
  int r = 1, c = 1, d = 0, t = 0;
  while (true) {
    t++;
    r += dr[d];
    c += dc[d];
    if (board[r][c] == 2) break;
    if (board[r][c] == 0) {
      board[q.front().first][q.front().second] = 0;
      q.pop();
    }
    board[r][c] = 2;
    q.push({r, c});
    d = (d + turn[t]) % 4;
  }
  printf("%d\n", t);
}
