// Apples are looked up by binary search, but sorted by row alone.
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
    stable_sort(apples.begin(), apples.end(), [](Cell a, Cell b) { return a.first < b.first; });
    vector<char> turn(10001);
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
        size_t low = 0, high = apples.size();
        while (low < high) {
            size_t mid = (low + high) / 2;
            if (apples[mid] < head) low = mid + 1;
            else high = mid;
        }
        if (low < apples.size() && apples[low] == head) apples.erase(apples.begin() + low);
        else snake.pop_back();
        if (turn.at(seconds) == 'D') dir = Cell(dir.second, -dir.first);
        if (turn.at(seconds) == 'L') dir = Cell(-dir.second, dir.first);
    }
    cout << seconds << endl;
}
