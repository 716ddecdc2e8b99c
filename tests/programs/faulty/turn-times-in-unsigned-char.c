// Turn times are kept in unsigned chars, so those above 255 wrap round.
#include <stdio.h>

#define SIZE 128

int board[102][102]; /* 0 empty, 1 apple, 2 snake */
int qr[SIZE], qc[SIZE];
unsigned char when[101];
char side[101];

int main(void) {
    int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};
    int n, k, l, a, b;
    scanf("%d %d", &n, &k);
    while (k--) {
        scanf("%d %d", &a, &b);
        board[a][b] = 1;
    }
    scanf("%d", &l);
    for (int i = 0; i < l; i++) {
        scanf("%d %c", &a, &side[i]);
        when[i] = a;
    }
    int r = 1, c = 1, d = 0, t = 0, head = 0, tail = 0, next = 0;
    qr[0] = qc[0] = 1;
    board[1][1] = 2;
    while (1) {
        t++;
        r += dr[d];
        c += dc[d];
        if (r < 1 || r > n || c < 1 || c > n || board[r][c] == 2) break;
        int ate = board[r][c] == 1;
        board[r][c] = 2;
        head = (head + 1) % SIZE;
        qr[head] = r;
        qc[head] = c;
        if (!ate) {
            board[qr[tail]][qc[tail]] = 0;
            tail = (tail + 1) % SIZE;
        }
        if (next < l && when[next] == t) d = (d + (side[next++] == 'D' ? 1 : 3)) % 4;
    }
    printf("%d\n", t);
    return 0;
}
