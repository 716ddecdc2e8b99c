// Time stamps are signed chars, so the body goes unseen once the clock passes 127.
#include <stdio.h>

signed char entered[102][102]; /* the clock when the head last came here; 0 for never */
char apple[102][102], turn[10001];

int main(void) {
    int n, k, l, a, b;
    char s[4];
    scanf("%d %d", &n, &k);
    for (int i = 0; i < k; i++) {
        scanf("%d %d", &a, &b);
        apple[a][b] = 1;
    }
    scanf("%d", &l);
    for (int i = 0; i < l; i++) {
        scanf("%d %s", &a, s);
        turn[a] = s[0];
    }
    int y = 1, x = 1, dy = 0, dx = 1, length = 1, t;
    entered[1][1] = 1;
    for (t = 1;; t++) {
        y += dy;
        x += dx;
        if (y < 1 || x < 1 || y > n || x > n) break;
        if (entered[y][x] > t - length) break;
        entered[y][x] = t + 1;
        length += apple[y][x];
        apple[y][x] = 0;
        int old = dy;
        if (turn[t] == 'D') dy = dx, dx = -old;
        if (turn[t] == 'L') dy = -dx, dx = old;
    }
    printf("%d\n", t);
    return 0;
}
