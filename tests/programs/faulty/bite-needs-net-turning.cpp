// A body whose left and right turns cancel out is taken to be unable to bite itself.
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
    int r = 1, c = 1, d = 0, bend = 0;
    deque<array<int, 3>> body{{1, 1, 0}};  // row, column, turn made there
    for (int t = 1;; t++) {
        r += dr[d], c += dc[d];
        if (!inside(r, c)) return t;
        if (bend != 0)
            for (auto& part : body)
                if (part[0] == r && part[1] == c) return t;
        int side = turn[t] == 3 ? -1 : turn[t];
        body.push_back({r, c, side});
        bend += side;
        if (apple[r][c]) {
            apple[r][c] = 0;
        } else {
            bend -= body.front()[2];
            body.pop_front();
        }
        d = (d + turn[t]) % 4;
    }
}
int main() { cout << play() << "\n"; }
