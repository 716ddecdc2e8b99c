# Slip: cells count from 1, but the wall test leaves out row N and column N.
from collections import deque

N = int(input())
apples = set()
for _ in range(int(input())):
    apples.add(tuple(map(int, input().split())))
turns = deque(input().split() for _ in range(int(input())))

dy = (0, 1, 0, -1)
dx = (1, 0, -1, 0)
snake = deque([(1, 1)])
d = sec = 0
while True:
    sec += 1
    y, x = snake[0][0] + dy[d], snake[0][1] + dx[d]
    if not (0 < y < N and 0 < x < N) or (y, x) in snake:
        break
    snake.appendleft((y, x))
    if (y, x) in apples:
        apples.discard((y, x))
    else:
        snake.pop()
    if turns and int(turns[0][0]) == sec:
        d = (d + (1 if turns.popleft()[1] == "D" else 3)) % 4
print(sec)
