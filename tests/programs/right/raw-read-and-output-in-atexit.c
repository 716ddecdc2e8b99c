#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static char text[1 << 16], *at = text;
static int board[102][102], turn[10200], rows[10200], cols[10200], seconds;

static int number(void) { return (int)strtol(at, &at, 10); }

static void report(void) { printf("%d\n", seconds); }

int main(void) {
    static const int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};
    size_t size = 0;
    ssize_t got;
    while ((got = read(0, text + size, sizeof text - 1 - size)) > 0) size += (size_t)got;
    atexit(report);

    int n = number();
    for (int k = number(); k > 0; k--) {
        int r = number();
        board[r][number()] = 1;
    }
    for (int l = number(); l > 0; l--) {
        int x = number();
        while (*at == ' ') at++;
        turn[x] = *at++ == 'D' ? 1 : 3;
    }
    rows[0] = cols[0] = 1;
    board[1][1] = 2;
    for (int d = 0, tail = 0;; d = (d + turn[seconds]) % 4) {
        int r = rows[seconds] + dr[d], c = cols[seconds] + dc[d];
        seconds++;
        if (r < 1 || c < 1 || r > n || c > n || board[r][c] == 2) exit(0);
        if (board[r][c] == 0) {
            board[rows[tail]][cols[tail]] = 0;
            tail++;
        }
        board[r][c] = 2;
        rows[seconds] = r;
        cols[seconds] = c;
    }
}
