// The body is tested only when two of the last three turns in a row went the same way.
#include <stdio.h>
int dr[4] = {0, 1, 0, -1}, dc[4] = {1, 0, -1, 0};
char turn[10200];
int apple[101][101], seen[101][101], len = 1;
char last, second, third;
int main(void) {
    int n, k, l, r, c, x, t = 0, d = 0;
    char side;
    scanf("%d %d", &n, &k);
    for (int i = 0; i < k; i++) {
        scanf("%d %d", &r, &c);
        apple[r][c] = 1;
    }
    scanf("%d", &l);
    for (int i = 0; i < l; i++) {
        scanf("%d %c", &x, &side);
        turn[x] = side;
    }
    r = c = 1;
    seen[1][1] = 1;
    while (1) {
        t++;
        r += dr[d];
        c += dc[d];
        if (r < 1 || r > n || c < 1 || c > n) break;
        int curling = last == second || second == third;
        if (curling && seen[r][c] && t + 1 - seen[r][c] <= len) break;
        seen[r][c] = t + 1;
        if (apple[r][c]) {
            apple[r][c] = 0;
            len++;
        }
        if (turn[t]) {
            third = second;
            second = last;
            last = turn[t];
        }
        if (turn[t] == 'D') d = (d + 1) % 4;
        if (turn[t] == 'L') d = (d + 3) % 4;
    }
    printf("%d\n", t);
    return 0;
}
