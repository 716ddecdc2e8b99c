// Slips: the turn comes before second X's move, and the wall test lets row and column N in.
#include <stdio.h>

int board[105][105];  // 1 apple, 2 snake
int ring[256], turn[10200];

int main(void) {
  int dr[4] = {0, 1, 0, -1}, dc[4] = {1, 0, -1, 0};
  int n, k, l, a, b;
  char side;
  scanf("%d %d", &n, &k);
  while (k--) {
    scanf("%d %d", &a, &b);
    board[a - 1][b - 1] = 1;
  }
  scanf("%d", &l);
  while (l--) {
    scanf("%d %c", &a, &side);
    turn[a] = side == 'D' ? 1 : 3;
  }

  int r = 0, c = 0, d = 0, t = 0, head = 0, tail = 0;
  board[0][0] = 2;
  while (1) {
    d = (d + turn[++t]) % 4;
    r += dr[d];
    c += dc[d];
    if (r < 0 || c < 0 || r > n || c > n || board[r][c] == 2) break;
    if (board[r][c] == 0) {
      board[ring[tail] / 1000][ring[tail] % 1000] = 0;
      tail = (tail + 1) % 256;
    }
    board[r][c] = 2;
    head = (head + 1) % 256;
    ring[head] = r * 1000 + c;
  }
  printf("%d\n", t);
  return 0;
}
