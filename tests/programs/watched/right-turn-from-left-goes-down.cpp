#include <iostream>
#include <list>
#include <algorithm>
using namespace std;

enum Dir { RIGHT, LEFT, UP, DOWN };

class Snake {
public:
    list<pair<int, int>> body;
    Dir dir = RIGHT;

    pair<int, int> next() {
        int r = body.front().first;
        int c = body.front().second;
        if (dir == RIGHT) c++;
        else if (dir == LEFT) c--;
        else if (dir == UP) r--;
        else r++;
        return make_pair(r, c);
    }
    void turnLeft() {
        if (dir == RIGHT) dir = UP;
        else if (dir == UP) dir = LEFT;
        else if (dir == LEFT) dir = DOWN;
        else dir = RIGHT;
    }
    void turnRight() {
        if (dir == RIGHT) dir = DOWN;
        else if (dir == DOWN) dir = LEFT;
        else if (dir == LEFT) dir = DOWN; // FAULT
        else dir = RIGHT;
    }
};

bool apple[102][102];
char info[10300];

int main() {
    int N, K, L, a, b;
    cin >> N >> K;
    for (int i = 0; i < K; i++) {
        cin >> a >> b;
        apple[a][b] = true;
    }
    cin >> L;
    for (int i = 0; i < L; i++) {
        cin >> a;
        cin >> info[a];
    }
    Snake s;
    s.body.push_back(make_pair(1, 1));
    //TRUTH cerr << "@ 1 1\n";
    int sec = 0;
    while (1) {
        sec++;
        pair<int, int> p = s.next();
        //TRUTH cerr << "@ " << p.first << " " << p.second << "\n";
        if (p.first < 1 || p.first > N || p.second < 1 || p.second > N) break;
        if (find(s.body.begin(), s.body.end(), p) != s.body.end()) break;
        s.body.push_front(p);
        if (apple[p.first][p.second]) apple[p.first][p.second] = false;
        else s.body.pop_back();
        if (info[sec] == 'L') s.turnLeft();
        if (info[sec] == 'D') s.turnRight();
    }
    cout << sec << endl;
}
