// An apple is marked 2 and eating only counts the mark down, so it feeds the snake twice.
#include <stdio.h>
int dr[4] = {0, 1, 0, -1}, dc[4] = {1, 0, -1, 0};
char turn[10200];
#define APPLE 2
int board[101][101], seen[101][101], len = 1;
int main(void) {
    int n, k, l, r, c, x, t = 0, d = 0;
    char side;
    scanf("%d %d", &n, &k);
    for (int i = 0; i < k; i++) {
        scanf("%d %d", &r, &c);
        board[r][c] = APPLE;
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
        if (seen[r][c] && t + 1 - seen[r][c] <= len) break;
        seen[r][c] = t + 1;
        if (board[r][c]) {
            board[r][c]--;
            len++;
        }
        if (turn[t] == 'D') d = (d + 1) % 4;
        if (turn[t] == 'L') d = (d + 3) % 4;
    }
    printf("%d\n", t);
    return 0;
}
