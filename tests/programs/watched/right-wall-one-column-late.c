#include <stdio.h>

int map[105][105];
int qx[20000], qy[20000];
int front, rear;
int X[105];
char C[105];
int dx[4] = {0, 1, 0, -1};
int dy[4] = {1, 0, -1, 0};

int main(void)
{
    int n, k, l, i, a, b;
    int x = 0, y = 0, d = 0, t = 0, p = 0;

    scanf("%d %d", &n, &k);
    for (i = 0; i < k; i++) {
        scanf("%d %d", &a, &b);
        map[a - 1][b - 1] = 1;
    }
    scanf("%d", &l);
    for (i = 0; i < l; i++)
        scanf("%d %c", &X[i], &C[i]);

    map[0][0] = 2;
    rear = 1;
    //TRUTH fprintf(stderr, "@ %d %d\n", x + 1, y + 1);
    while (1) {
        t++;
        x += dx[d];
        y += dy[d];
        //TRUTH fprintf(stderr, "@ %d %d\n", x + 1, y + 1);
        if (x < 0 || y < 0 || x >= n || y > n) // FAULT
            break;
        if (map[x][y] == 2)
            break;
        if (map[x][y] == 0) {
            map[qx[front]][qy[front]] = 0;
            front++;
        }
        map[x][y] = 2;
        qx[rear] = x;
        qy[rear] = y;
        rear++;
        if (p < l && X[p] == t) {
            if (C[p] == 'D')
                d = (d + 1) % 4;
            else
                d = (d + 3) % 4;
            p++;
        }
    }
    printf("%d\n", t);
    return 0;
}
