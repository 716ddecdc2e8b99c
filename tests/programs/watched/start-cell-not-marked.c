#include <stdio.h>
#include <stdbool.h>
#define SIZE 256

typedef struct { int y, x; } Point;
typedef struct { Point data[SIZE]; int front, rear; } Queue;

void enqueue(Queue *q, Point p) {
    q->data[q->rear] = p;
    q->rear = (q->rear + 1) % SIZE;
}

Point dequeue(Queue *q) {
    Point p = q->data[q->front];
    q->front = (q->front + 1) % SIZE;
    return p;
}

bool isApple[101][101], isSnake[101][101];
char order[10500];
Queue q;

int main(void) {
    const int dy[4] = {0, -1, 0, 1};
    const int dx[4] = {1, 0, -1, 0};
    int n, k, l, a, b, t, d = 0;
    scanf("%d %d", &n, &k);
    while (k-- > 0) {
        scanf("%d %d", &a, &b);
        isApple[a][b] = true;
    }
    scanf("%d", &l);
    while (l-- > 0) {
        scanf("%d", &a);
        scanf(" %c", &order[a]);
    }

    Point cur = {1, 1};
    enqueue(&q, cur); // FAULT
    //TRUTH fprintf(stderr, "@ %d %d\n", cur.y, cur.x);
    for (t = 1; ; t++) {
        cur.y += dy[d];
        cur.x += dx[d];
        //TRUTH fprintf(stderr, "@ %d %d\n", cur.y, cur.x);
        if (cur.y <= 0 || cur.x <= 0 || cur.y > n || cur.x > n) break;
        if (isSnake[cur.y][cur.x]) break;
        isSnake[cur.y][cur.x] = true;
        enqueue(&q, cur);
        if (isApple[cur.y][cur.x]) {
            isApple[cur.y][cur.x] = false;
        } else {
            Point end = dequeue(&q);
            isSnake[end.y][end.x] = false;
        }
        if (order[t] == 'L') d = (d + 1) % 4;
        else if (order[t] == 'D') d = (d + 3) % 4;
    }
    printf("%d\n", t);
    return 0;
}
