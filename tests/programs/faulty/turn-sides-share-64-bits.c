// Left turns are bits of one 64-bit word, so turns 64 places apart share a bit.
#include <stdio.h>
int dr[4] = {0, 1, 0, -1}, dc[4] = {1, 0, -1, 0};
int apple[101][101], seen[101][101], len = 1;
int when[101], next;
unsigned long long lefts;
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
        when[i] = x;
        if (side == 'L') lefts |= 1ULL << (i % 64);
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
        if (apple[r][c]) {
            apple[r][c] = 0;
            len++;
        }
        if (next < l && when[next] == t) {
            d = (d + (lefts >> (next % 64) & 1 ? 3 : 1)) % 4;
            next++;
        }
    }
    printf("%d\n", t);
    return 0;
}
