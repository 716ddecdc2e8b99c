#include <iostream>
#include <queue>
using namespace std;

int N, K, L, answer;
int state[100][100];
int r, c, d;
int dr[4] = { 0, -1, 0, 1 };
int dc[4] = { 1, 0, -1, 0 };
queue<int> body;

bool Move()
{
	r += dr[d];
	c += dc[d];
	//TRUTH cerr << "@ " << r + 1 << " " << c + 1 << "\n";
	if (r < 0 || r == N || c < 0 || c == N) return false;
	if (state[r][c] == 1) return false;
	if (state[r][c] != 4)
	{
		state[body.front() / N][body.front() % N] = 0;
		body.pop();
	}
	state[r][c] = 1;
	body.push(r * N + c);
	return true;
}

int main()
{
	cin >> N >> K;
	for (int i = 0; i < K; i++)
	{
		int a, b;
		cin >> a >> b;
		state[a - 1][b - 1] = 4;
	}
	state[0][0] = 1;
	body.push(0);
	//TRUTH cerr << "@ 1 1\n";
	cin >> L;
	for (int i = 0; i < L; i++)
	{
		int X;
		char C;
		cin >> X >> C;
		while (answer < X)
		{
			answer++;
			if (!Move())
			{
				cout << answer;
				return 0;
			}
		}
		d = C == 'L' ? (d + 1) % 4 : (d + 3) % 4;
	}
	while (Move()); // FAULT
	cout << answer + 1;
	return 0;
}
