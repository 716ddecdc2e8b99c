#include <stdio.h>

#define UP 0
#define RIGHT 1
#define DOWN 2
#define LEFT 3

struct pos {
    int row;
    int col;
};

struct pos snake[205];
int length = 1;
int apple[105][105];
int turn[20000];

int main(void)
{
    int N, K, L, a, b, i;
    int dir = RIGHT, time = 0, dead = 0;
    char c;

    scanf("%d %d", &N, &K);
    for (i = 0; i < K; i++)
    {
        scanf("%d %d", &a, &b);
        apple[a][b] = 1;
    }
    scanf("%d", &L);
    for (i = 0; i < L; i++)
    {
        scanf("%d %c", &a, &c);
        turn[a] = (c == 'D') ? 1 : 3;
    }
    snake[0].row = 1;
    snake[0].col = 1;
    //TRUTH fprintf(stderr, "@ %d %d\n", snake[0].row, snake[0].col);
    while (1)
    {
        struct pos next = snake[0];
        time++;
        switch (dir)
        {
        case UP:
            next.row--; // FAULT
        case RIGHT:
            next.col++;
            break;
        case DOWN:
            next.row++;
            break;
        case LEFT:
            next.col--;
            break;
        }
        //TRUTH fprintf(stderr, "@ %d %d\n", next.row, next.col);
        if (next.row < 1 || next.row > N || next.col < 1 || next.col > N)
            dead = 1;
        for (i = 0; i < length; i++)
            if (snake[i].row == next.row && snake[i].col == next.col)
                dead = 1;
        if (dead)
            break;
        if (apple[next.row][next.col])
        {
            apple[next.row][next.col] = 0;
            length++;
        }
        for (i = length - 1; i > 0; i--)
            snake[i] = snake[i - 1];
        snake[0] = next;
        dir = (dir + turn[time]) % 4;
    }
    printf("%d\n", time);
    return 0;
}
