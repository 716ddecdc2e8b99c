#include <cstdio>
#include <deque>
#include <map>
#define FOR(i, n) for (int i = 0; i < (n); i++)
using namespace std;

struct Cell { int row = 1, column = 1; };

class Compass {
    enum Heading { EAST, SOUTH, WEST, NORTH };
    Heading heading = EAST;
    int down[4] = {0, 1, 0, -1}, right[4] = {1, 0, -1, 0};

public:
    void turn(char side);
    Cell after(Cell cell) const { return {cell.row + down[heading], cell.column + right[heading]}; }
};

void Compass::turn(char side) { heading = Heading((heading + (side == 'D' ? 1 : 3)) % 4); }

int main() {
    int n, k, l;
    scanf("%d %d", &n, &k);
    int board[n + 1][n + 1];
    FOR(i, n + 1) FOR(j, n + 1) board[i][j] = 0;
    map<pair<int, int>, bool> apples;
    FOR(i, k) {
        int row, column;
        scanf("%d %d", &row, &column);
        apples[{row, column}] = true;
    }
    scanf("%d", &l);
    map<int, char> turns;
    FOR(i, l) {
        int second;
        scanf("%d", &second);
        scanf(" %c", &turns[second]);
    }

    Compass compass;
    deque<Cell> body{{1, 1}};
    board[1][1] = 1;
    int second{};
    //TRUTH fprintf(stderr, "@ 1 1\n");
    while (true) {
        second++;
        Cell head = compass.after(body.back());
        //TRUTH fprintf(stderr, "@ %d %d\n", head.row, head.column);
        if (head.row < 1 || head.row > n ||
            head.column < 1 || head.column > n) break;
        if (board[head.row][head.column]) break;
        board[head.row][head.column] = 1;
        body.push_back(head);
        if (apples[{head.row, head.column}]) {
            apples[{head.row, head.column}] = false;
        } else {
            board[body.back().row][body.back().column] = 0; // FAULT
            body.pop_front();
        }
        if (turns.count(second)) compass.turn(turns[second]);
    }
    printf("%d\n", second);
}
