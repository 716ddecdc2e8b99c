# Slips: eaten apples stay in the set, and they are read as "x y" though the row comes first.
from collections import deque

n = int(input())
apples = set()
for _ in range(int(input())):
    x, y = map(int, input().split())
    apples.add((x, y))
turns = {}
for _ in range(int(input())):
    t, side = input().split()
    turns[int(t)] = 1 if side == "D" else -1

dx = [1, 0, -1, 0]
dy = [0, 1, 0, -1]
snake = deque([(1, 1)])
x, y, d, time = 1, 1, 0, 0
while True:
    time += 1
    x, y = x + dx[d], y + dy[d]
    if not (1 <= x <= n and 1 <= y <= n) or (x, y) in snake:
        break
    snake.append((x, y))
    if (x, y) not in apples:
        snake.popleft()
    d = (d + turns.get(time, 0)) % 4
print(time)
