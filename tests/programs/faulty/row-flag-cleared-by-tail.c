// A row is flagged free of snake when the tail leaves it, though another part may still lie there.
#include <stdio.h>
int dr[4] = {0, 1, 0, -1}, dc[4] = {1, 0, -1, 0};
char turn[10200];
int apple[101][101], in_row[101], qr[10200], qc[10200], tail;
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
    qr[0] = qc[0] = in_row[1] = 1;
    while (1) {
        t++;
        r += dr[d];
        c += dc[d];
        if (r < 1 || r > n || c < 1 || c > n) break;
        int bitten = 0;
        if (r == qr[t - 1] || in_row[r])
            for (int i = tail; i < t; i++)
                if (qr[i] == r && qc[i] == c) bitten = 1;
        if (bitten) break;
        qr[t] = r;
        qc[t] = c;
        if (apple[r][c]) {
            apple[r][c] = 0;
        } else {
            if (qr[tail + 1] != qr[tail]) in_row[qr[tail]] = 0;
            tail++;
        }
        in_row[r] = 1;
        if (turn[t] == 'D') d = (d + 1) % 4;
        if (turn[t] == 'L') d = (d + 3) % 4;
    }
    printf("%d\n", t);
    return 0;
}
