// When the queue is full and slides to the front, the copy starts one cell late and the tail is lost.
#include <stdio.h>
int dr[4] = {0, 1, 0, -1}, dc[4] = {1, 0, -1, 0};
char turn[10200];
#define SIZE 4096
int apple[101][101], queue[SIZE], front, rear;
int main(void) {
    int n, k, l, r, c, x, t = 0, d = 0;
    char side;
    scanf("%d %d", &n, &k);
    for (int i = 0; i < k; i++) {
        scanf("%d %d", &r, &c);
        apple[r][c] = 1;
    }
    scanf("%d", &l);
    for (int i = 0; i < l; i++) {
        scanf("%d %c", &x, &side);
        turn[x] = side;
    }
    r = c = 1;
    queue[rear++] = 1 * 101 + 1;
    while (1) {
        t++;
        r += dr[d];
        c += dc[d];
        if (r < 1 || r > n || c < 1 || c > n) break;
        int cell = r * 101 + c, bitten = 0;
        for (int i = front; i < rear; i++)
            if (queue[i] == cell) bitten = 1;
        if (bitten) break;
        queue[rear++] = cell;
        if (apple[r][c]) apple[r][c] = 0;
        else front++;
        if (rear == SIZE) {
            int kept = 0;
            while (++front < rear) queue[kept++] = queue[front];
            front = 0;
            rear = kept;
        }
        if (turn[t] == 'D') d = (d + 1) % 4;
        if (turn[t] == 'L') d = (d + 3) % 4;
    }
    printf("%d\n", t);
    return 0;
}
