// After the last turn only a wall ends the loop, so a snake blocked by its body spins for ever.
#include <stdio.h>

enum { MOVED, WALL, BODY };
int n, r = 1, c = 1, d, elapsed, tail;
int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};
int path_r[10200] = {1}, path_c[10200] = {1};
char apple[102][102], snake[102][102];

int step(void) {
    int nr = r + dr[d], nc = c + dc[d];
    if (nr < 1 || nr > n || nc < 1 || nc > n) return WALL;
    if (snake[nr][nc]) return BODY;
    elapsed++;
    path_r[elapsed] = r = nr;
    path_c[elapsed] = c = nc;
    snake[r][c] = 1;
    if (apple[r][c]) apple[r][c] = 0;
    else snake[path_r[tail]][path_c[tail]] = 0, tail++;
    return MOVED;
}

int main(void) {
    int k, l, a, b, alive = 1;
    char side;
    scanf("%d %d", &n, &k);
    while (k--) {
        scanf("%d %d", &a, &b);
        apple[a][b] = 1;
    }
    snake[1][1] = 1;
    scanf("%d", &l);
    while (alive && l--) {
        scanf("%d %c", &a, &side);
        while (alive && elapsed < a) alive = step() == MOVED;
        d = (d + (side == 'D' ? 1 : 3)) % 4;
    }
    if (alive) {
        for (;;) {
            if (step() == WALL) break;
        }
    }
    printf("%d\n", elapsed + 1);
    return 0;
}
