// A row's apples are the bits of one 64-bit word, so columns 64 apart share a bit.
#include <cstdio>
#include <list>
#include <utility>
using namespace std;

int n;
unsigned long long apple[102];
bool body[102][102];
char turn[10001];
list<pair<int, int>> snake{{1, 1}};
const int dy[] = {0, 1, 0, -1}, dx[] = {1, 0, -1, 0};

int play(int y, int x, int dir, int t) {
    y += dy[dir];
    x += dx[dir];
    if (y < 1 || y > n || x < 1 || x > n || body[y][x]) return t;
    body[y][x] = true;
    snake.emplace_back(y, x);
    if (apple[y] >> (x & 63) & 1) {
        apple[y] ^= 1ULL << (x & 63);
    } else {
        body[snake.front().first][snake.front().second] = false;
        snake.pop_front();
    }
    if (turn[t] == 'D') dir = (dir + 1) % 4;
    if (turn[t] == 'L') dir = (dir + 3) % 4;
    return play(y, x, dir, t + 1);
}

int main() {
    int k, l, y, x;
    scanf("%d %d", &n, &k);
    while (k--) {
        scanf("%d %d", &y, &x);
        apple[y] |= 1ULL << (x & 63);
    }
    scanf("%d", &l);
    while (l--) {
        scanf("%d", &x);
        scanf(" %c", &turn[x]);
    }
    body[1][1] = true;
    printf("%d\n", play(1, 1, 0, 1));
}
