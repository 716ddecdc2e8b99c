// Slip: cells count from 0, but the wall test lets row N and column N in.
#include <stdio.h>

int apple[105][105];
int sy[105], sx[105], len = 1;  // the head is at index 0
char turn[10200];

int main(void) {
  int n, k, l, a, b;
  char s[2];
  scanf("%d %d", &n, &k);
  for (int i = 0; i < k; i++) {
    scanf("%d %d", &a, &b);
    apple[a - 1][b - 1] = 1;
  }
  scanf("%d", &l);
  for (int i = 0; i < l; i++) {
    scanf("%d %1s", &a, s);
    turn[a] = s[0];
  }

  int dy[4] = {0, 1, 0, -1}, dx[4] = {1, 0, -1, 0};
  int d = 0, t;
  for (t = 1;; t++) {
    int y = sy[0] + dy[d], x = sx[0] + dx[d];
    int dead = y < 0 || x < 0 || y > n || x > n;
    for (int i = 0; i < len; i++) {
      if (sy[i] == y && sx[i] == x) dead = 1;
    }
    if (dead) break;
    if (apple[y][x]) {
      apple[y][x] = 0;
      len++;
    }
    for (int i = len - 1; i > 0; i--) {
      sy[i] = sy[i - 1];
      sx[i] = sx[i - 1];
    }
    sy[0] = y;
    sx[0] = x;
    if (turn[t]) d = (d + (turn[t] == 'D' ? 1 : 3)) % 4;
  }
  printf("%d\n", t);
  return 0;
}
