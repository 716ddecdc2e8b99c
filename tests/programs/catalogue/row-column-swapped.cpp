// Slip: apples are read as "x y", though the row comes first.
#include <algorithm>
#include <deque>
#include <iostream>
#include <map>
#include <set>
using namespace std;

int main() {
  int n, k, l;
  set<pair<int, int>> apples;
  map<int, char> turns;
  cin >> n >> k;
  for (int i = 0; i < k; i++) {
    int x, y;
    cin >> x >> y;
    apples.insert({x, y});
  }
  cin >> l;
  for (int i = 0; i < l; i++) {
    int t;
    char c;
    cin >> t >> c;
    turns[t] = c;
  }

  int dx[] = {1, 0, -1, 0}, dy[] = {0, 1, 0, -1};
  deque<pair<int, int>> snake = {{1, 1}};
  int dir = 0, t = 1;
  for (;; t++) {
    auto [x, y] = snake.front();
    x += dx[dir];
    y += dy[dir];
    if (x < 1 || x > n || y < 1 || y > n) break;
    if (find(snake.begin(), snake.end(), make_pair(x, y)) != snake.end()) break;
    snake.push_front({x, y});
    if (!apples.erase({x, y})) snake.pop_back();
    if (turns.count(t)) dir = (dir + (turns[t] == 'D' ? 1 : 3)) % 4;
  }
  cout << t << endl;
}
