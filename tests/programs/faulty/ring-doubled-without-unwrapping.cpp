// A full ring buffer is doubled in place, without moving the part that had wrapped round.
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
    int r = 1, c = 1, d = 0, tail = 0, len = 1;
    vector<pair<int, int>> ring(64);
    ring[0] = {1, 1};
    for (int t = 1;; t++) {
        r += dr[d], c += dc[d];
        if (!inside(r, c)) return t;
        for (int i = 0; i < len; i++)
            if (ring[(tail + i) % ring.size()] == make_pair(r, c)) return t;
        if (apple[r][c]) {
            apple[r][c] = 0;
            if (len == (int)ring.size()) ring.resize(2 * len);
            len++;
        } else {
            tail = (tail + 1) % ring.size();
        }
        ring[(tail + len - 1) % ring.size()] = {r, c};
        d = (d + turn[t]) % 4;
    }
}
int main() { cout << play() << "\n"; }
