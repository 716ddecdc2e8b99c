// Slip: the clock already counts the fatal second, and 1 is added for it again.
#include <stdio.h>

#define SIZE 128

int board[102][102];  // 1 apple, 2 snake
struct {
  int r, c;
} ring[SIZE];
int when[101];
char side[101];

int main(void) {
  int dr[4] = {0, 1, 0, -1}, dc[4] = {1, 0, -1, 0};
  int n, k, l, r, c;
  scanf("%d %d", &n, &k);
  while (k--) {
    scanf("%d %d", &r, &c);
    board[r][c] = 1;
  }
  scanf("%d", &l);
  for (int i = 0; i < l; i++) scanf("%d %c", &when[i], &side[i]);

  int head = 0, tail = 0, d = 0, t = 0, next = 0;
  ring[0].r = ring[0].c = 1;
  board[1][1] = 2;
  while (1) {
    t++;
    r = ring[head].r + dr[d];
    c = ring[head].c + dc[d];
    if (r < 1 || r > n || c < 1 || c > n || board[r][c] == 2) break;
    if (board[r][c] == 0) {
      board[ring[tail].r][ring[tail].c] = 0;
      tail = (tail + 1) % SIZE;
    }
    head = (head + 1) % SIZE;
    ring[head].r = r;
    ring[head].c = c;
    board[r][c] = 2;
    if (when[next] == t) d = (d + (side[next++] == 'D' ? 1 : 3)) % 4;
  }
  printf("%d\n", t + 1);
  return 0;
}
