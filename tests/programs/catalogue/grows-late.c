// Slip: eating sets a flag that keeps the tail in place only in the next second.
#include <stdio.h>

int apple[102][102], body[102][102];
int qr[10200], qc[10200];
char turn[10200];
int dr[4] = {0, 1, 0, -1}, dc[4] = {1, 0, -1, 0};

int main(void) {
  int n, k, l, a, b;
  char ch;
  scanf("%d %d", &n, &k);
  for (int i = 0; i < k; i++) {
    scanf("%d %d", &a, &b);
    apple[a][b] = 1;
  }
  scanf("%d", &l);
  for (int i = 0; i < l; i++) {
    scanf("%d %c", &a, &ch);
    turn[a] = ch;
  }

  int r = 1, c = 1, d = 0, t = 0, tail = 0, ate = 0;
  qr[0] = qc[0] = body[1][1] = 1;
  while (1) {
    t++;
    r += dr[d];
    c += dc[d];
    if (r < 1 || r > n || c < 1 || c > n || body[r][c]) break;
    body[r][c] = 1;
    qr[t] = r;
    qc[t] = c;
    if (!ate) {
      body[qr[tail]][qc[tail]] = 0;
      tail++;
    }
    ate = apple[r][c];
    apple[r][c] = 0;
    if (turn[t] == 'D') d = (d + 1) % 4;
    if (turn[t] == 'L') d = (d + 3) % 4;
  }
  printf("%d\n", t);
  return 0;
}
