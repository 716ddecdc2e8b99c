#include <cstdio>
#include <map>
#include <vector>
using namespace std;

struct Pos {
    int y, x;
};

const int dy[4] = {-1, 0, 1, 0};
const int dx[4] = {0, 1, 0, -1};
int n;
bool apple[100][100];
map<int, char> rot;

bool crash(const vector<Pos>& v, Pos p) {
    if (p.y < 0 || p.y >= n || p.x < 0 || p.x >= n) return true;
    for (auto& b : v) {
        if (b.y == p.y && b.x == p.x) return true;
    }
    return false;
}

int solve() {
    vector<Pos> v = {{0, 0}};
    int dir = 1;
    //TRUTH fprintf(stderr, "@ %d %d\n", v[0].y + 1, v[0].x + 1);
    for (int t = 0;; t++) {
        Pos p = {v.back().y + dy[dir], v.back().x + dx[dir]};
        //TRUTH fprintf(stderr, "@ %d %d\n", p.y + 1, p.x + 1);
        if (crash(v, p)) return t + 1;
        v.push_back(p);
        if (apple[p.y][p.x]) apple[p.y][p.x] = false;
        else v.erase(v.begin());
        auto it = rot.find(t); // FAULT
        if (it != rot.end()) {
            dir = (dir + (it->second == 'D' ? 1 : 3)) % 4;
        }
    }
}

int main() {
    int k, l;
    scanf("%d %d", &n, &k);
    while (k--) {
        int y, x;
        scanf("%d %d", &y, &x);
        apple[y - 1][x - 1] = true;
    }
    scanf("%d", &l);
    while (l--) {
        int t;
        char c;
        scanf("%d %c", &t, &c);
        rot[t] = c;
    }
    printf("%d\n", solve());
}
