#include <iostream>
#include <deque>
#include <queue>
using namespace std;

int N, K, L;
int MAP[101][101];
int dx[] = { 0, 1, 0, -1 };
int dy[] = { 1, 0, -1, 0 };
queue<pair<int, char>> cmd;

int main() {
	ios::sync_with_stdio(false);
	cin.tie(NULL);
	cin >> N >> K;
	for (int i = 0; i < K; i++) {
		int a, b;
		cin >> a >> b;
		MAP[a][b] = 1;
	}
	cin >> L;
	for (int i = 0; i < L; i++) {
		int t;
		char c;
		cin >> t >> c;
		cmd.push({ t, c });
	}

	deque<pair<int, int>> dq;
	dq.push_front({ 1, 1 });
	MAP[1][1] = 2;
	int d = 0, Time = 0;
	//TRUTH cerr << "@ 1 1\n";
	while (true) {
		Time++;
		int nx = dq.front().first + dx[d];
		int ny = dq.front().second + dy[d];
		//TRUTH cerr << "@ " << nx << " " << ny << "\n";
		if (nx < 1 || ny < 1 || nx > N || ny > N) break;
		if (MAP[nx][ny] == 2) break;
		if (MAP[nx][ny] == 0) {
			MAP[dq.back().second][dq.back().first] = 0; // FAULT
			dq.pop_back();
		}
		MAP[nx][ny] = 2;
		dq.push_front({ nx, ny });
		if (!cmd.empty() && cmd.front().first == Time) {
			if (cmd.front().second == 'L') d = (d + 3) % 4;
			else d = (d + 1) % 4;
			cmd.pop();
		}
	}
	cout << Time << "\n";
	return 0;
}
