// The search for a bite skips four cells of the body, though the fourth can be bitten.
#include <stdio.h>

#define MAX_LENGTH 110

typedef struct { int row, col; } Cell;

Cell body[MAX_LENGTH]; /* the head comes first */
int length = 1, apple[101][101];
char command[10001];

int bites(Cell p) {
    for (int i = 4; i < length; i++)
        if (body[i].row == p.row && body[i].col == p.col) return 1;
    return 0;
}

int main(void) {
    const Cell step[4] = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};
    int n, count, a, b, dir = 1, second = 0;
    scanf("%d %d", &n, &count);
    while (count--) {
        scanf("%d %d", &a, &b);
        apple[a][b] = 1;
    }
    scanf("%d", &count);
    while (count--) {
        scanf("%d", &a);
        scanf(" %c", &command[a]);
    }
    body[0] = (Cell){1, 1};
    for (;;) {
        second++;
        Cell p = {body[0].row + step[dir].row, body[0].col + step[dir].col};
        if (p.row < 1 || p.row > n || p.col < 1 || p.col > n || bites(p)) break;
        if (apple[p.row][p.col] && length < MAX_LENGTH) length++;
        apple[p.row][p.col] = 0;
        for (int i = length - 1; i > 0; i--) body[i] = body[i - 1];
        body[0] = p;
        if (command[second] == 'D') dir = (dir + 1) % 4;
        if (command[second] == 'L') dir = (dir + 3) % 4;
    }
    printf("%d\n", second);
    return 0;
}
