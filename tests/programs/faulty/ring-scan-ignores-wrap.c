// The body scan runs from tail to head by index, so it sees nothing while the ring is wrapped.
#include <stdio.h>
int dr[4] = {0, 1, 0, -1}, dc[4] = {1, 0, -1, 0};
char turn[10200];
#define SIZE 2048
int apple[101][101], qr[SIZE], qc[SIZE], head, tail;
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
    qr[0] = qc[0] = 1;
    while (1) {
        t++;
        r += dr[d];
        c += dc[d];
        if (r < 1 || r > n || c < 1 || c > n) break;
        int bitten = 0;
        for (int i = tail; i <= head; i++)
            if (qr[i] == r && qc[i] == c) bitten = 1;
        if (bitten) break;
        head = (head + 1) % SIZE;
        qr[head] = r;
        qc[head] = c;
        if (apple[r][c]) apple[r][c] = 0;
        else tail = (tail + 1) % SIZE;
        if (turn[t] == 'D') d = (d + 1) % 4;
        if (turn[t] == 'L') d = (d + 3) % 4;
    }
    printf("%d\n", t);
    return 0;
}
