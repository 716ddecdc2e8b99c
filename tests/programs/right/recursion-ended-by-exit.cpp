#include <cstdio>
#include <cstdlib>
#include <queue>

static int n, board[102][102];
static char turn[10200];

static void go(int r, int c, int d) {
    static const int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};
    static std::queue<int *> body;
    static int t = 0;
    if (r < 1 || c < 1 || r > n || c > n || board[r][c] == 2) {
        std::printf("%d\n", t);
        std::exit(0);
    }
    if (board[r][c] == 0 && !body.empty()) {
        *body.front() = 0;
        body.pop();
    }
    board[r][c] = 2;
    body.push(&board[r][c]);
    if (turn[t]) d = (d + (turn[t] == 'D' ? 1 : 3)) % 4;
    if (++t < 10200) go(r + dr[d], c + dc[d], d);
}

int main() {
    int count, a, b;
    char side;
    if (std::scanf("%d %d", &n, &count) != 2) return 1;
    while (count-- && std::scanf("%d %d", &a, &b) == 2) board[a][b] = 1;
    if (std::scanf("%d", &count) != 1) return 1;
    while (count-- && std::scanf("%d %c", &a, &side) == 2) turn[a] = side;
    go(1, 1, 0);
    return 1;
}
