#include <deque>
#include <iostream>
#include <map>
#include <set>
#include <utility>
using namespace std;

struct Game {
    int n = 0, clock = 0;
    set<pair<int, int>> apples;
    map<int, char> turns;

    Game() {
        ios::sync_with_stdio(false);
        cin.tie(nullptr);
        int count;
        cin >> n >> count;
        while (count--) {
            int r, c;
            cin >> r >> c;
            apples.emplace(r, c);
        }
        cin >> count;
        while (count--) {
            int x;
            cin >> x;
            cin >> turns[x];
        }
    }
    ~Game() { cout << clock << '\n'; }
} game;

int main() {
    deque<pair<int, int>> body{{1, 1}};
    set<pair<int, int>> taken{{1, 1}};
    int r = 1, c = 1, dr = 0, dc = 1;
    while (true) {
        game.clock++;
        r += dr;
        c += dc;
        if (r < 1 || c < 1 || r > game.n || c > game.n || !taken.emplace(r, c).second) return 0;
        body.emplace_back(r, c);
        if (!game.apples.erase({r, c})) {
            taken.erase(body.front());
            body.pop_front();
        }
        auto turn = game.turns.find(game.clock);
        if (turn == game.turns.end()) continue;
        swap(dr, dc);
        if (turn->second == 'D') dc = -dc;
        else dr = -dr;
    }
}
