#include <stdio.h>

int N, K, L;
int arr[100][100];
int hist[20000][2];
int last, cnt, dir;
int mv[4][2] = { {0, 1}, {1, 0}, {0, -1}, {-1, 0} };

int step(void) {
	int r = hist[cnt][0] + mv[dir][0];
	int c = hist[cnt][1] + mv[dir][1];
	cnt++;
	//TRUTH fprintf(stderr, "@ %d %d\n", r + 1, c + 1);
	if (r < 0 || c < 0 || r >= N || c >= N) return 0;
	if (arr[r][c] == 1) return 0;
	if (arr[r][c] == 0) {
		arr[hist[last][0]][hist[last][1]] = 0;
		last++;
	}
	arr[r][c] = 1;
	hist[cnt][0] = r;
	hist[cnt][1] = c;
	return 1;
}

int main(void) {
	int ok = 1;
	scanf("%d %d", &N, &K);
	for (int i = 0; i < K; i++) {
		int r, c;
		scanf("%d %d", &r, &c);
		arr[r - 1][c - 1] = 2;
	}
	arr[0][0] = 1;
	//TRUTH fprintf(stderr, "@ 1 1\n");
	scanf("%d", &L);
	for (int i = 0; i < L; i++) {
		int x;
		char c;
		scanf("%d %c", &x, &c);
		while (ok && cnt < x)
			ok = step();
		if (c == 'L') dir = (dir + 3) % 4;
		else dir = (dir + 1) % 4;
	}
	if (ok) // FAULT
		ok = step();
	printf("%d\n", cnt);
	return 0;
}
