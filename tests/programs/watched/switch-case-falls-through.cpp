#include <iostream>
#include <queue>
#include <string>
using namespace std;

enum Dir { EAST, SOUTH, WEST, NORTH };

int N, row = 1, col = 1, timer;
bool isApple[105][105], isSnake[105][105];
Dir heading = EAST;
queue<int> trail;

bool moveOnce() {
    timer++;
    switch (heading) {
    case EAST:
        col++;
        break;
    case SOUTH:
        row++;
        break;
    case WEST:
        col--; // FAULT
    case NORTH:
        row--;
        break;
    }
    //TRUTH cerr << "@ " << row << " " << col << endl;
    if (row < 1 || row > N || col < 1 || col > N || isSnake[row][col]) return false;
    isSnake[row][col] = true;
    trail.push(row * 1000 + col);
    if (isApple[row][col]) {
        isApple[row][col] = false;
    } else {
        isSnake[trail.front() / 1000][trail.front() % 1000] = false;
        trail.pop();
    }
    return true;
}

int main() {
    int K, L;
    cin >> N >> K;
    for (int i = 0, a, b; i < K; i++) {
        cin >> a >> b;
        isApple[a][b] = true;
    }
    isSnake[1][1] = true;
    trail.push(1001);
    //TRUTH cerr << "@ " << row << " " << col << endl;
    bool alive = true;
    cin >> L;
    for (int i = 0; i < L; i++) {
        int X;
        string C;
        cin >> X >> C;
        while (alive && timer < X) alive = moveOnce();
        heading = Dir((heading + (C == "D" ? 1 : 3)) % 4);
    }
    while (alive) alive = moveOnce();
    cout << timer << "\n";
    return 0;
}
