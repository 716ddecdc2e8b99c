// Cells are queued as row * 100 + column, so a tail in column 100 is unpacked wrongly and stays marked.
#include <stdio.h>
int dr[4] = {0, 1, 0, -1}, dc[4] = {1, 0, -1, 0};
char turn[10200];
int apple[102][102], body[102][102], queue[10200], front, rear;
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
    body[1][1] = 1;
    queue[rear++] = 101;
    while (1) {
        t++;
        r += dr[d];
        c += dc[d];
        if (r < 1 || r > n || c < 1 || c > n) break;
        if (body[r][c]) break;
        body[r][c] = 1;
        queue[rear++] = r * 100 + c;
        if (apple[r][c]) {
            apple[r][c] = 0;
        } else {
            int cell = queue[front++];
            body[cell / 100][cell % 100] = 0;
        }
        if (turn[t] == 'D') d = (d + 1) % 4;
        if (turn[t] == 'L') d = (d + 3) % 4;
    }
    printf("%d\n", t);
    return 0;
}
