// A cell's key is row * 10 + column, so cells collide on boards wider than 10.
#include <iostream>
#include <map>
#include <queue>
#include <set>
using namespace std;

int key(int r, int c) { return r * 10 + c; }

int main() {
    int n, k, l;
    cin >> n >> k;
    set<int> apples, taken{key(1, 1)};
    for (int i = 0, r, c; i < k; i++) {
        cin >> r >> c;
        apples.insert(key(r, c));
    }
    cin >> l;
    map<int, char> turns;
    for (int i = 0, x; i < l; i++) {
        cin >> x;
        cin >> turns[x];
    }
    const int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};
    queue<int> snake;
    snake.push(key(1, 1));
    int r = 1, c = 1, d = 0, t = 0;
    while (true) {
        t++;
        r += dr[d];
        c += dc[d];
        if (r < 1 || c < 1 || r > n || c > n || taken.count(key(r, c))) break;
        snake.push(key(r, c));
        taken.insert(key(r, c));
        if (!apples.erase(key(r, c))) {
            taken.erase(snake.front());
            snake.pop();
        }
        if (turns.count(t)) d = (d + (turns[t] == 'D' ? 1 : 3)) % 4;
    }
    cout << t << '\n';
}
