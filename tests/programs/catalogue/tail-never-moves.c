// Slip: cells are marked as the head passes, and the tail's cell is never cleared.
#include <stdio.h>

int map[101][101];  // 1 apple, 2 snake
int when[101];
char side[101];

int main(void) {
  int dy[4] = {0, 1, 0, -1}, dx[4] = {1, 0, -1, 0};
  int n, k, l, y, x;
  scanf("%d %d", &n, &k);
  while (k--) {
    scanf("%d %d", &y, &x);
    map[y][x] = 1;
  }
  scanf("%d", &l);
  for (int i = 0; i < l; i++) scanf("%d %c", &when[i], &side[i]);

  int dir = 0, sec = 0, next = 0;
  y = x = 1;
  while (y >= 1 && y <= n && x >= 1 && x <= n && map[y][x] != 2) {
    map[y][x] = 2;
    y += dy[dir];
    x += dx[dir];
    sec++;
    if (next < l && when[next] == sec) dir = (dir + (side[next++] == 'D' ? 1 : 3)) % 4;
  }
  printf("%d\n", sec);
  return 0;
}
