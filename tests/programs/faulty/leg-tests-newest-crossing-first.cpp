// Of the body cells that a leg would hit, the one nearest the neck is taken, not the one reached first.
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
    vector<pair<int, char>> turns(l);
    for (auto& [x, side] : turns) cin >> x >> side;
    turns.push_back({20000, 'D'});
    int r = 1, c = 1, d = 0, t = 0, len = 1;
    vector<pair<int, int>> trail{{1, 1}};
    for (auto [x, side] : turns) {
        int start = t;
        map<pair<int, int>, pair<int, int>> ahead;  // cell -> second, tail's index
        while (t < x) {
            t++, r += dr[d], c += dc[d];
            if (!inside(r, c)) break;
            ahead[{r, c}] = {t, t - len};
            trail.push_back({r, c});
            if (apple[r][c]) apple[r][c] = 0, len++;
        }
        for (int i = start - 1; i >= 0; i--) {
            auto it = ahead.find(trail[i]);
            if (it != ahead.end() && i >= it->second.second) return it->second.first;
        }
        if (!inside(r, c)) return t;
        d = (d + (side == 'D' ? 1 : 3)) % 4;
    }
    return t;
}
int main() { cout << play() << "\n"; }
