#include <iostream>
#include <deque>
#include <string>
using namespace std;

struct Cell { int x, y; };

int board[102][102];
string order[10300];
int mx[4] = {1, 0, -1, 0};
int my[4] = {0, 1, 0, -1};

int main() {
    int n, k, l;
    cin >> n;
    for (int i = 0; i <= n + 1; i++) {
        board[0][i] = board[i][0] = -1;
        board[n + 1][i] = board[i][n + 1] = -1;
    }
    cin >> k;
    while (k--) {
        int y, x;
        cin >> y >> x;
        board[y][x] = 1;
    }
    cin >> l;
    while (l--) {
        int t;
        cin >> t;
        cin >> order[t];
    }

    deque<Cell> s;
    s.push_back({1, 1});
    board[1][1] = -1;
    int way = 0, cnt = 0;
    //TRUTH cerr << "@ 1 1\n";
    while (true) {
        Cell h = s.back();
        h.x += mx[way];
        h.y += my[way];
        cnt++;
        //TRUTH cerr << "@ " << h.y << " " << h.x << "\n";
        if (board[h.y][h.x] == -1) break;
        s.push_back(h);
        if (board[h.y][h.x] == 1) {
            // 사과를 먹으면 꼬리는 그대로
            board[h.y][h.x] = -1;
            continue; // FAULT
        } else {
            board[h.y][h.x] = -1;
            board[s.front().y][s.front().x] = 0;
            s.pop_front();
        }
        if (order[cnt] == "D") way = (way + 1) % 4;
        if (order[cnt] == "L") way = (way + 3) % 4;
    }
    cout << cnt << '\n';
}
