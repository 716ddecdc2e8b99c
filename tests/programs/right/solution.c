// 백준 3190 뱀: 몸을 원형 큐에 담고 1초씩 움직인다.
#include <stdio.h>

enum { MAX_SIZE = 100, MAX_TURNS = 100, RING = 128 };
enum { EMPTY, APPLE, BODY };

typedef struct {
  int row, column;
} Cell;

static int board[MAX_SIZE + 1][MAX_SIZE + 1];
static int turn_second[MAX_TURNS];
static char turn_side[MAX_TURNS];

static int play(int size, int turns) {
  static const Cell steps[4] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
  Cell snake[RING] = {{1, 1}};
  int head = 0, tail = 0, heading = 0, next = 0;
  board[1][1] = BODY;
  for (int second = 1;; second++) {
    const int row = snake[head].row + steps[heading].row;
    const int column = snake[head].column + steps[heading].column;
    if (row < 1 || row > size || column < 1 || column > size) return second;
    // 꼬리를 옮기기 전에 충돌을 검사한다.
    if (board[row][column] == BODY) return second;
    if (board[row][column] != APPLE) {
      board[snake[tail].row][snake[tail].column] = EMPTY;
      tail = (tail + 1) % RING;
    }
    head = (head + 1) % RING;
    snake[head] = (Cell){row, column};
    board[row][column] = BODY;
    if (next < turns && turn_second[next] == second) {
      heading = (heading + (turn_side[next] == 'D' ? 1 : 3)) % 4;
      next++;
    }
  }
}

int main(void) {
  int size, apples, turns;
  if (scanf("%d %d", &size, &apples) != 2) return 1;
  for (int i = 0; i < apples; i++) {
    int row, column;
    if (scanf("%d %d", &row, &column) != 2) return 1;
    board[row][column] = APPLE;
  }
  if (scanf("%d", &turns) != 1) return 1;
  for (int i = 0; i < turns; i++) {
    if (scanf("%d %c", &turn_second[i], &turn_side[i]) != 2) return 1;
  }
  printf("%d\n", play(size, turns));
  return 0;
}
