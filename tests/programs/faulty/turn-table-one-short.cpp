// The table of turns has 10000 entries, so at() throws for second 10000.
#include <algorithm>
#include <deque>
#include <iostream>
#include <vector>
using namespace std;
using Cell = pair<int, int>;

int main() {
    int n, k, l;
    cin >> n >> k;
    vector<Cell> apples(k);
    for (auto& [r, c] : apples) cin >> r >> c;
    sort(apples.begin(), apples.end());
    vector<char> turn(10000);
    cin >> l;
    while (l--) {
        int x;
        cin >> x;
        cin >> turn.at(x);
    }
    deque<Cell> snake{{1, 1}};
    Cell dir{0, 1};
    int seconds = 0;
    while (true) {
        seconds++;
        Cell head{snake.front().first + dir.first, snake.front().second + dir.second};
        if (min(head.first, head.second) < 1 || max(head.first, head.second) > n) break;
        if (find(snake.begin(), snake.end(), head) != snake.end()) break;
        snake.push_front(head);
        auto it = lower_bound(apples.begin(), apples.end(), head);
        if (it != apples.end() && *it == head) apples.erase(it);
        else snake.pop_back();
        if (turn.at(seconds) == 'D') dir = Cell(dir.second, -dir.first);
        if (turn.at(seconds) == 'L') dir = Cell(-dir.second, dir.first);
    }
    cout << seconds << endl;
}
