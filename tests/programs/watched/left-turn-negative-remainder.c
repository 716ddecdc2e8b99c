#include <stdio.h>
typedef struct { int r, c; } Pos;
Pos trail[11000];
int apple[102][102], X[101];
char C[101][2];

Pos forward(Pos p, int dir) {
    switch (dir) {
    case 0: p.c++; break;
    case 1: p.r++; break;
    case 2: p.c--; break;
    default: p.r--; break;
    }
    return p;
}

int main() {
    int N, K, L, i, r, c, dir = 0, tail = 0, idx = 0, sec;
    scanf("%d%d", &N, &K);
    for (i = 0; i < K; i++) { scanf("%d%d", &r, &c); apple[r][c] = 1; }
    scanf("%d", &L);
    for (i = 0; i < L; i++) scanf("%d%s", &X[i], C[i]);
    trail[0].r = trail[0].c = 1;
    //TRUTH fprintf(stderr, "@ %d %d\n", trail[0].r, trail[0].c);
    for (sec = 1;; sec++) {
        Pos h = forward(trail[sec - 1], dir);
        //TRUTH fprintf(stderr, "@ %d %d\n", h.r, h.c);
        if (h.r < 1 || h.r > N || h.c < 1 || h.c > N) goto end;
        for (i = tail; i < sec; i++)
            if (trail[i].r == h.r && trail[i].c == h.c) goto end;
        trail[sec] = h;
        if (apple[h.r][h.c]) apple[h.r][h.c] = 0;
        else tail++;
        if (idx < L && X[idx] == sec) {
            if (C[idx][0] == 'D') dir = (dir + 1) % 4;
            else dir = (dir - 1) % 4; // FAULT
            idx++;
        }
    }
end:
    printf("%d", sec);
    return 0;
}
