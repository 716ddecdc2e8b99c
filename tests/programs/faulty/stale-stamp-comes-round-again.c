// Visit times are kept modulo 1024 and never cleared, so an old visit can look fresh again.
#include <stdio.h>
int dr[4] = {0, 1, 0, -1}, dc[4] = {1, 0, -1, 0};
char turn[10200];
#define MASK 1023
struct { unsigned apple : 1, visited : 1, time : 10; } board[101][101];
int len = 1;
int main(void) {
    int n, k, l, r, c, x, t = 0, d = 0;
    char side;
    scanf("%d %d", &n, &k);
    for (int i = 0; i < k; i++) {
        scanf("%d %d", &r, &c);
        board[r][c].apple = 1;
    }
    scanf("%d", &l);
    for (int i = 0; i < l; i++) {
        scanf("%d %c", &x, &side);
        turn[x] = side;
    }
    r = c = 1;
    board[1][1].visited = 1;
    while (1) {
        t++;
        r += dr[d];
        c += dc[d];
        if (r < 1 || r > n || c < 1 || c > n) break;
        if (board[r][c].visited && ((t - 1 - board[r][c].time) & MASK) < len) break;
        board[r][c].visited = 1;
        board[r][c].time = t & MASK;
        if (board[r][c].apple) {
            board[r][c].apple = 0;
            len++;
        }
        if (turn[t] == 'D') d = (d + 1) % 4;
        if (turn[t] == 'L') d = (d + 3) % 4;
    }
    printf("%d\n", t);
    return 0;
}
