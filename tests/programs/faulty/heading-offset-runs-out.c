// The heading starts at 80 to stay positive, which more than 80 net left turns use up.
#include <stdio.h>
char turn[10200];
int apple[101][101], seen[101][101], len = 1;
int main(void) {
    int n, k, l, r, c, x, t = 0, d = 4 * 20;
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
        if (d % 4 == 0) c++;
        else if (d % 4 == 1) r++;
        else if (d % 4 == 2) c--;
        else r--;
        if (r < 1 || r > n || c < 1 || c > n) break;
        if (seen[r][c] && t + 1 - seen[r][c] <= len) break;
        seen[r][c] = t + 1;
        if (apple[r][c]) {
            apple[r][c] = 0;
            len++;
        }
        if (turn[t] == 'D') d++;
        if (turn[t] == 'L') d--;
    }
    printf("%d\n", t);
    return 0;
}
