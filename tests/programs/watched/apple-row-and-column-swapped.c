#include <stdio.h>

char m[102][102];
char way[102][102];
int dx[4] = {1, 0, -1, 0};
int dy[4] = {0, 1, 0, -1};
int sec[101];
char rot[101];

int main() {
  int n, k, l;
  scanf("%d", &n);
  for (int i = 0; i <= n + 1; i++) {
    m[0][i] = m[n + 1][i] = '#';
    m[i][0] = m[i][n + 1] = '#';
  }
  scanf("%d", &k);
  for (int i = 0; i < k; i++) {
    int x, y;
    scanf("%d %d", &x, &y); // FAULT
    m[y][x] = 'A';
  }
  scanf("%d", &l);
  for (int i = 0; i < l; i++)
    scanf("%d %c", sec + i, rot + i);

  int hx = 1, hy = 1, tx = 1, ty = 1;
  int d = 0, cur = 0, ans = 0;
  m[1][1] = 'S';
  //TRUTH fprintf(stderr, "@ %d %d\n", hy, hx);
  while (++ans) {
    way[hy][hx] = d;
    hx += dx[d];
    hy += dy[d];
    //TRUTH fprintf(stderr, "@ %d %d\n", hy, hx);
    if (m[hy][hx] == '#' || m[hy][hx] == 'S')
      break;
    if (m[hy][hx] != 'A') {
      int w = way[ty][tx];
      m[ty][tx] = 0;
      tx += dx[w];
      ty += dy[w];
    }
    m[hy][hx] = 'S';
    if (sec[cur] == ans) {
      d = (d + (rot[cur] == 'L' ? 3 : 1)) % 4;
      cur++;
    }
  }
  printf("%d\n", ans);
}
