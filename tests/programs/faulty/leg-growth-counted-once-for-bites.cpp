// Within a leg a flag, not a count, says that the tail has waited, so a second apple counts only at the turn.
#include <bits/stdc++.h>
using namespace std;
const int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};
int n, k, l, apple[102][102];
bool inside(int r, int c) { return r >= 1 && r <= n && c >= 1 && c <= n; }
int seen[102][102];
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
    seen[1][1] = 1;
    for (auto [x, side] : turns) {
        int before = len;
        bool waited = false;
        while (t < x) {
            t++, r += dr[d], c += dc[d];
            if (!inside(r, c)) return t;
            if (seen[r][c] && t + 1 - seen[r][c] <= before + waited) return t;
            seen[r][c] = t + 1;
            if (apple[r][c]) {
                apple[r][c] = 0;
                waited = true;
                len++;
            }
        }
        d = (d + (side == 'D' ? 1 : 3)) % 4;
    }
    return t;
}
int main() { cout << play() << "\n"; }
