# Slip: the tail is popped before the head is tested against the body.
from collections import deque

n = int(input())
apples = {tuple(map(int, input().split())) for _ in range(int(input()))}
turns = {}
for _ in range(int(input())):
    x, c = input().split()
    turns[int(x)] = c

snake = deque([(1, 1)])
r, c, dr, dc = 1, 1, 0, 1
time = 0
while True:
    time += 1
    r, c = r + dr, c + dc
    if (r, c) in apples:
        apples.remove((r, c))
    else:
        snake.popleft()
    if not (1 <= r <= n and 1 <= c <= n) or (r, c) in snake:
        break
    snake.append((r, c))
    if turns.get(time) == "D":
        dr, dc = dc, -dr
    elif turns.get(time) == "L":
        dr, dc = -dc, dr
print(time)
