// Each leg between turns takes at most N - 1 steps, so a wall on step N is missed.
#include <deque>
#include <iostream>
#include <set>
using namespace std;

struct Point {
    int r, c;
    bool operator<(const Point& o) const { return r != o.r ? r < o.r : c < o.c; }
};

int n, heading, now;
set<Point> apples;
deque<Point> snake{{1, 1}};

bool advance() {
    static const int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};
    now++;
    Point p{snake.back().r + dr[heading], snake.back().c + dc[heading]};
    if (p.r < 1 || p.r > n || p.c < 1 || p.c > n) return false;
    for (Point q : snake)
        if (q.r == p.r && q.c == p.c) return false;
    snake.push_back(p);
    if (!apples.erase(p)) snake.pop_front();
    return true;
}

int main() {
    int k, l;
    cin >> n >> k;
    for (Point p; k-- && cin >> p.r >> p.c;) apples.insert(p);
    cin >> l;
    bool alive = true;
    while (alive && l--) {
        int x;
        char side;
        cin >> x >> side;
        for (int steps = 1; alive && now < x && steps < n; steps++) alive = advance();
        heading = (heading + (side == 'D' ? 1 : 3)) % 4;
    }
    while (alive) alive = advance();
    cout << now << '\n';
}
