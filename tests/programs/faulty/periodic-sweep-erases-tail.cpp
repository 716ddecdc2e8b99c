// Every 500 seconds old visits are swept from the map, and the sweep takes the tail as well.
#include <bits/stdc++.h>
using namespace std;
const int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};
int n, k, l, apple[102][102];
bool inside(int r, int c) { return r >= 1 && r <= n && c >= 1 && c <= n; }
int play() {
    cin >> n >> k;
    for (int i = 0, r, c; i < k; i++) {
        cin >> r >> c;
        apple[r][c] = 1;
    }
    cin >> l;
    vector<int> turn(10200);
    while (l--) {
        int x;
        char side;
        cin >> x >> side;
        turn[x] = side == 'D' ? 1 : 3;
    }
    int r = 1, c = 1, d = 0, len = 1;
    map<pair<int, int>, int> visit{{{1, 1}, 0}};
    for (int t = 1;; t++) {
        r += dr[d], c += dc[d];
        if (!inside(r, c)) return t;
        auto old = visit.find({r, c});
        if (old != visit.end() && t - old->second <= len) return t;
        visit[{r, c}] = t;
        if (apple[r][c]) apple[r][c] = 0, len++;
        if (t % 500 == 0) {
            int tail_time = t - len + 1;
            for (auto it = visit.begin(); it != visit.end();)
                it = it->second <= tail_time ? visit.erase(it) : next(it);
        }
        d = (d + turn[t]) % 4;
    }
}
int main() { cout << play() << "\n"; }
