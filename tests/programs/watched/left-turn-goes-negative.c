#include <stdio.h>

int board[110][110];
int sx[1000], sy[1000];
int T[110];
char D[110];

int main()
{
	int n, k, l, i, a, b;
	int x = 1, y = 1, dir = 0, h = 0, e = 0, j = 0;
	unsigned int time = 0;

	scanf("%d %d", &n, &k);
	for (i = 0; i < k; i++)
	{
		scanf("%d %d", &a, &b);
		board[a][b] = 5;
	}
	scanf("%d", &l);
	for (i = 0; i < l; i++)
		scanf("%d %c", &T[i], &D[i]);
	sx[0] = sy[0] = 1;
	board[1][1] = 1;
	//TRUTH fprintf(stderr, "@ %d %d\n", x, y);
	while (1)
	{
		time++;
		if (dir == 0) y++;
		else if (dir == 1) x++;
		else if (dir == 2) y--;
		else if (dir == 3) x--;
		//TRUTH fprintf(stderr, "@ %d %d\n", x, y);
		if (x < 1 || x > n || y < 1 || y > n)
			break;
		if (x != sx[h] || y != sy[h])
		{
			if (board[x][y] == 1)
				break;
			if (board[x][y] != 5)
			{
				board[sx[e]][sy[e]] = 0;
				e = (e + 1) % 1000;
			}
			h = (h + 1) % 1000;
			sx[h] = x;
			sy[h] = y;
			board[x][y] = 1;
		}
		if (j < l && T[j] == (int)time)
		{
			if (D[j] == 'D')
				dir = (dir + 1) % 4;
			else
				dir = (dir - 1) % 4; // FAULT
			j++;
		}
	}
	printf("%u", time);
	return 0;
}
