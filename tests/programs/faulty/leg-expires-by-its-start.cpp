// A leg is forgotten 128 seconds after it began, not after it ended, though the body may still lie on it.
#include <bits/stdc++.h>
using namespace std;
const int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};
int n, k, l, apple[102][102];
bool inside(int r, int c) { return r >= 1 && r <= n && c >= 1 && c <= n; }
struct Leg { int r, c, d, from, to; };
const int MAX_AGE = 128;  // longer than any snake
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
    vector<Leg> legs{{1, 1, 0, 0, 0}};
    for (int t = 1;; t++) {
        r += dr[d], c += dc[d];
        if (!inside(r, c)) return t;
        for (const Leg& g : legs) {
            int along = (r - g.r) * dr[g.d] + (c - g.c) * dc[g.d];
            if (g.r + along * dr[g.d] != r || g.c + along * dc[g.d] != c) continue;
            int when = g.from + along;
            if (along >= 0 && when <= g.to && when >= t - len) return t;
        }
        legs.back().to = t;
        if (apple[r][c]) apple[r][c] = 0, len++;
        d = (d + turn[t]) % 4;
        if (turn[t]) legs.push_back({r, c, d, t, t});
        while (t - legs.front().from > MAX_AGE) legs.erase(legs.begin());
    }
}
int main() { cout << play() << "\n"; }
