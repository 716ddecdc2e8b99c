# Baekjoon 3190, "뱀" (Snake). Submit as Python 3.
from collections import deque

# Right, down, left, up. The order is clockwise, so D is one place on.
STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]
EMPTY, APPLE, SNAKE = range(3)

size = int(input())

# Rows and columns count from 1, as in the input, so index 0 is unused.
board = [[EMPTY] * (size + 1) for _ in range(size + 1)]
for _ in range(int(input())):
    row, column = map(int, input().split())
    board[row][column] = APPLE

turns: deque[tuple[int, str]] = deque()
for _ in range(int(input())):
    when, side = input().split()
    turns.append((int(when), side))

body = deque([(1, 1)])  # The head is at the front.
board[1][1] = SNAKE  # The start cell is body too.
heading = 0
second = 0

# The game goes on after the last turn: only a collision ends it.
while True:
    second += 1

    # 1. Test the next cell first, while the tail is still in its place.
    row = body[0][0] + STEPS[heading][0]
    column = body[0][1] + STEPS[heading][1]
    on_board = 1 <= row <= size and 1 <= column <= size
    if not on_board or board[row][column] == SNAKE:
        break

    # 2. Push the head. It covers an apple, which removes it.
    has_eaten = board[row][column] == APPLE
    body.appendleft((row, column))
    board[row][column] = SNAKE

    # 3. Without an apple, pop the tail.
    if not has_eaten:
        tail_row, tail_column = body.pop()
        board[tail_row][tail_column] = EMPTY

    # 4. A turn comes after the move of its second. Three Ds make an L.
    if turns and turns[0][0] == second:
        _, side = turns.popleft()
        heading = (heading + (1 if side == "D" else 3)) % 4

print(second)
