# The top wall is left to an IndexError, but a negative row wraps round to the bottom.
from collections import deque

EMPTY, APPLE, SNAKE = 0, 1, 2
n = int(input())
board = [[EMPTY] * n for _ in range(n)]
for _ in range(int(input())):
    row, col = map(int, input().split())
    board[row - 1][col - 1] = APPLE
turns = deque()
for _ in range(int(input())):
    x, side = input().split()
    turns.append((int(x), side))

dr, dc = [0, 1, 0, -1], [1, 0, -1, 0]
snake = deque([(0, 0)])
board[0][0] = SNAKE
r = c = d = time = 0
while True:
    time += 1
    r, c = r + dr[d], c + dc[d]
    try:
        if c < 0 or board[r][c] == SNAKE:
            break
    except IndexError:
        break
    if board[r][c] != APPLE:
        tail_r, tail_c = snake.popleft()
        board[tail_r][tail_c] = EMPTY
    board[r][c] = SNAKE
    snake.append((r, c))
    if turns and turns[0][0] == time:
        d = (d + (1 if turns.popleft()[1] == "D" else -1)) % 4
print(time)
