#include <cstdio>
#include <algorithm>
using namespace std;

int n, k, l;
int when[102][102];
bool ap[102][102];
int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};
int tm_[101];
char dr_[101];

int main() {
	scanf("%d%d", &n, &k);
	for (int i = 0; i < k; i++) {
		int r, c;
		scanf("%d%d", &r, &c);
		ap[r][c] = 1;
	}
	scanf("%d", &l);
	for (int i = 0; i < l; i++)
		scanf("%d %c", tm_ + i, dr_ + i);
	for (int i = 0; i < 102; i++)
		fill(when[i], when[i] + 102, -1);

	int r = 1, c = 1, d = 0, p = 0;
	int t = 0, tailTime = 0;
	when[1][1] = 0;
	//TRUTH fprintf(stderr, "@ %d %d\n", r, c);
	for (;;) {
		t++;
		r += dr[d];
		c += dc[d];
		//TRUTH fprintf(stderr, "@ %d %d\n", r, c);
		if (min(r, c) < 1 || max(r, c) > n)
			break;
		if (when[r][c] > tailTime) // FAULT
			break;
		when[r][c] = t;
		if (ap[r][c])
			ap[r][c] = 0;
		else
			tailTime++;
		if (tm_[p] == t)
			d = (d + (dr_[p++] == 'D' ? 1 : 3)) % 4;
	}
	printf("%d", t);
}
