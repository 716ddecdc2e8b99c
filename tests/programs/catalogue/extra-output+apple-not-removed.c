// Slips: it prints prompts and a label, and an eaten apple is left on the board.
#include <stdio.h>

int apple[101][101], body[101][101];
int qr[10200], qc[10200];
char turn[10200];

int main(void) {
  int dr[4] = {0, 1, 0, -1}, dc[4] = {1, 0, -1, 0};
  int n, k, l, a, b;
  printf("Board size: ");
  scanf("%d", &n);
  printf("Apples: ");
  scanf("%d", &k);
  while (k--) {
    scanf("%d %d", &a, &b);
    apple[a][b] = 1;
  }
  printf("Turns: ");
  scanf("%d", &l);
  while (l--) {
    scanf("%d", &a);
    scanf(" %c", &turn[a]);
  }

  int d = 0, t = 0, tail = 0;
  qr[0] = qc[0] = body[1][1] = 1;
  while (1) {
    int r = qr[t] + dr[d], c = qc[t] + dc[d];
    t++;
    if (r < 1 || c < 1 || r > n || c > n || body[r][c]) break;
    body[r][c] = 1;
    qr[t] = r;
    qc[t] = c;
    if (!apple[r][c]) {
      body[qr[tail]][qc[tail]] = 0;
      tail++;
    }
    if (turn[t]) d = (d + (turn[t] == 'D' ? 1 : 3)) % 4;
  }
  printf("\nAnswer: %d\n", t);
  return 0;
}
