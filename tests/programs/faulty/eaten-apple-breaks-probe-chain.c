// An eaten apple leaves an empty hash slot, which hides an apple that had probed past it.
#include <stdio.h>
int dr[4] = {0, 1, 0, -1}, dc[4] = {1, 0, -1, 0};
char turn[10200];
#define SIZE 1009
int table[SIZE], seen[101][101], len = 1;
int slot(int key) {
    int i = key % SIZE;
    while (table[i] && table[i] != key) i = (i + 1) % SIZE;
    return i;
}
int main(void) {
    int n, k, l, r, c, x, t = 0, d = 0;
    char side;
    scanf("%d %d", &n, &k);
    for (int i = 0; i < k; i++) {
        scanf("%d %d", &r, &c);
        table[slot(r * 101 + c)] = r * 101 + c;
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
        int at = slot(r * 101 + c);
        if (table[at]) {
            table[at] = 0;
            len++;
        }
        if (turn[t] == 'D') d = (d + 1) % 4;
        if (turn[t] == 'L') d = (d + 3) % 4;
    }
    printf("%d\n", t);
    return 0;
}
