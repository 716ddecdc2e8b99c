#include <cstdio>
#include <deque>
#include <vector>
using namespace std;

struct Game {
    int n;
    char a[102][102] = {};
    vector<pair<char, char>> turns; // FAULT
    deque<int> rows, cols;

    void read() {
        int k, l;
        scanf("%d %d", &n, &k);
        for (int i = 0; i < k; i++) {
            int r, c;
            scanf("%d %d", &r, &c);
            a[r][c] = '@';
        }
        scanf("%d", &l);
        for (int i = 0; i < l; i++) {
            int x;
            char c;
            scanf("%d %c", &x, &c);
            turns.push_back(make_pair(x, c));
        }
    }

    void put(int r, int c) {
        rows.push_back(r);
        cols.push_back(c);
        a[r][c] = 'o';
    }

    int play() {
        int vr = 0, vc = 1, t = 0, p = 0;
        put(1, 1);
        //TRUTH fprintf(stderr, "@ 1 1\n");
        while (++t) {
            int r = rows.back() + vr, c = cols.back() + vc;
            //TRUTH fprintf(stderr, "@ %d %d\n", r, c);
            if (!r || !c || r > n || c > n || a[r][c] == 'o') break;
            if (a[r][c] != '@') {
                a[rows.front()][cols.front()] = 0;
                rows.pop_front();
                cols.pop_front();
            }
            put(r, c);
            if (p < (int)turns.size() && turns[p].first == t) {
                swap(vr, vc);
                if (turns[p++].second == 'L') vr = -vr;
                else vc = -vc;
            }
        }
        return t;
    }
} game;

int main() {
    game.read();
    printf("%d\n", game.play());
}
