// Slip: the snake turns at the start of second X, before that second's move.
#include <iostream>
#include <map>
#include <vector>
using namespace std;

int main() {
  int n, k, l;
  cin >> n >> k;
  vector<vector<bool>> apple(n + 1, vector<bool>(n + 1));
  while (k--) {
    int r, c;
    cin >> r >> c;
    apple[r][c] = true;
  }
  map<int, char> turns;
  cin >> l;
  while (l--) {
    int x;
    cin >> x;
    cin >> turns[x];
  }

  // A cell is body if the head was there within the last `len` seconds.
  vector<vector<int>> visited(n + 1, vector<int>(n + 1, -1000));
  visited[1][1] = 0;
  int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};
  int r = 1, c = 1, d = 0, len = 1, t = 0;
  while (true) {
    t++;
    if (turns.count(t)) d = (d + (turns[t] == 'D' ? 1 : 3)) % 4;
    r += dr[d];
    c += dc[d];
    if (r < 1 || r > n || c < 1 || c > n || t - visited[r][c] <= len) break;
    visited[r][c] = t;
    if (apple[r][c]) {
      apple[r][c] = false;
      len++;
    }
  }
  cout << t << '\n';
}
