// Slips: the tail leaves before the head is tested, and the fatal second is not counted.
#include <iostream>
#include <map>
#include <queue>
#include <set>
using namespace std;
using Cell = pair<int, int>;

int main() {
  int n, k, l;
  set<Cell> apples, body = {{1, 1}};
  map<int, char> turns;
  cin >> n >> k;
  while (k--) {
    Cell a;
    cin >> a.first >> a.second;
    apples.insert(a);
  }
  cin >> l;
  while (l--) {
    int x;
    cin >> x;
    cin >> turns[x];
  }

  int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};
  queue<Cell> snake;
  snake.push({1, 1});
  int r = 1, c = 1, d = 0, t = 0;
  while (true) {
    r += dr[d];
    c += dc[d];
    if (r < 1 || c < 1 || r > n || c > n) break;
    if (!apples.erase({r, c})) {
      body.erase(snake.front());
      snake.pop();
    }
    if (!body.insert({r, c}).second) break;
    snake.push({r, c});
    t++;
    if (turns.count(t)) d = (d + (turns[t] == 'D' ? 1 : 3)) % 4;
  }
  cout << t << '\n';
}
