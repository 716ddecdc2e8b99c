#include <stdio.h>
int stamp[102][102], food[102][102];
int main() {
    int dx[] = {1, 0, -1, 0}, dy[] = {0, 1, 0, -1};
    int n, k, l, when[101] = {0}, p = 0, x, y, d = 0, len = 1, t;
    char how[101];
    scanf("%d %d", &n, &k);
    for (y = 0; y < 102; y++)
        for (x = 0; x < 102; x++) stamp[y][x] = -99999;
    while (k--) { scanf("%d %d", &y, &x); food[y][x] = 1; }
    scanf("%d", &l);
    for (int i = 0; i < l; i++) scanf("%d %c", when + i, how + i);
    x = y = 1;
    stamp[1][1] = 0;
    //TRUTH fprintf(stderr, "@ %d %d\n", y, x);
    for (t = 1;; t++) {
        x += dx[d]; y += dy[d];
        //TRUTH fprintf(stderr, "@ %d %d\n", y, x);
        if (x < 1 || x > n || y < 1 || y > n) break;
        int oldest = t - 1 - len; // FAULT
        if (stamp[y][x] >= oldest) break;
        stamp[y][x] = t;
        len += food[y][x];
        food[y][x] = 0;
        if (when[p] == t) d = (d + (how[p++] == 'D' ? 1 : 3)) % 4;
    }
    printf("%d", t);
}
