// Slips: the start cell is never marked, and the main loop ends with the last turn.
#include <stdio.h>

int map[101][101];  // 1 apple, 2 snake
int qy[10001], qx[10001];
int when[100];
char side[100];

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

  int d = 0, t = 0, tail = 0, next = 0;
  y = x = qy[0] = qx[0] = 1;
  while (next < l) {
    t++;
    y += dy[d];
    x += dx[d];
    if (y < 1 || x < 1 || y > n || x > n || map[y][x] == 2) break;
    if (map[y][x] == 0) {
      map[qy[tail]][qx[tail]] = 0;
      tail++;
    }
    map[y][x] = 2;
    qy[t] = y;
    qx[t] = x;
    if (when[next] == t) d = (d + (side[next++] == 'D' ? 1 : 3)) % 4;
  }
  printf("%d\n", t);
  return 0;
}
