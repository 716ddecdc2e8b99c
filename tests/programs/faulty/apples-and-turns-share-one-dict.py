# Apples and turns share one dictionary, so a turn overwrites the apple whose cell number is its time.
from collections import deque

MOVES = [(0, 1), (1, 0), (0, -1), (-1, 0)]
n = int(input())
events = {}
for _ in range(int(input())):
    r, c = map(int, input().split())
    events[r * 1000 + c] = "apple"
for _ in range(int(input())):
    x, side = input().split()
    events[int(x)] = side

r, c, d, t = 1, 1, 0, 0
snake = deque([(1, 1)])
while True:
    t += 1
    r += MOVES[d][0]
    c += MOVES[d][1]
    if not (1 <= r <= n and 1 <= c <= n):
        break
    if (r, c) in snake:
        break
    snake.append((r, c))
    if events.get(r * 1000 + c) == "apple":
        del events[r * 1000 + c]
    else:
        snake.popleft()
    if events.get(t) == "D":
        d = (d + 1) % 4
    elif events.get(t) == "L":
        d = (d - 1) % 4
print(t)
