#include <stdio.h>

int n, k, l;
int apple[101][101];
int visit[102][102];
int when[100];
char how[100][2];

int main() {
    int x = 1, y = 1;
    int vx = 1, vy = 0;
    int len = 1, now = 1, idx = 0;

    scanf("%d%d", &n, &k);
    for (int i = 0; i < k; i++) {
        int a, b;
        scanf("%d%d", &a, &b);
        apple[a][b] = 1;
    }
    scanf("%d", &l);
    for (int i = 0; i < l; i++) {
        scanf("%d%s", &when[i], how[i]);
    }
    visit[1][1] = 1;
    //TRUTH fprintf(stderr, "@ %d %d\n", y, x);
    while (1) {
        if (idx < l && when[idx] == now) { // FAULT
            int tmp = vx;
            vx = how[idx][0] == 'D' ? -vy : vy;
            vy = how[idx][0] == 'D' ? tmp : -tmp;
            idx++;
        }
        x += vx;
        y += vy;
        //TRUTH fprintf(stderr, "@ %d %d\n", y, x);
        if (x < 1 || y < 1 || x > n || y > n) break;
        if (visit[y][x] && now - visit[y][x] < len) break;
        now++;
        visit[y][x] = now;
        if (apple[y][x]) {
            apple[y][x] = 0;
            len++;
        }
    }
    printf("%d\n", now);
    return 0;
}
