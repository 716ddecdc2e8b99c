// The branch for heading up clears the apple in the cell it left, not in the cell it entered.
#include <bits/stdc++.h>
using namespace std;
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
    vector<int> turn(10200);
    while (l--) {
        int x;
        char side;
        cin >> x >> side;
        turn[x] = side == 'D' ? 1 : 3;
    }
    int r = 1, c = 1, d = 0, len = 1;
    seen[1][1] = 1;
    for (int t = 1;; t++) {
        int food;
        if (d == 0) {
            food = apple[r][c + 1], apple[r][c + 1] = 0, c++;
        } else if (d == 1) {
            food = apple[r + 1][c], apple[r + 1][c] = 0, r++;
        } else if (d == 2) {
            food = apple[r][c - 1], apple[r][c - 1] = 0, c--;
        } else {
            food = apple[r - 1][c], apple[r][c] = 0, r--;
        }
        if (!inside(r, c)) return t;
        if (seen[r][c] && t + 1 - seen[r][c] <= len) return t;
        seen[r][c] = t + 1;
        len += food;
        d = (d + turn[t]) % 4;
    }
}
int main() { cout << play() << "\n"; }
