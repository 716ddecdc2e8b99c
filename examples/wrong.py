# Passes all three samples, and is wrong. Try: snake check examples/wrong.py
from collections import deque

n = int(input())
apples = {tuple(map(int, input().split())) for _ in range(int(input()))}
turns = dict(input().split() for _ in range(int(input())))

body = deque([(1, 1)])
occupied: set[tuple[int, int]] = set()
down, across = 0, 1
second = 0
while True:
    second += 1
    head = (body[-1][0] + down, body[-1][1] + across)
    if not (1 <= head[0] <= n and 1 <= head[1] <= n) or head in occupied:
        break
    if head in apples:
        apples.remove(head)
    else:
        occupied.discard(body.popleft())
    body.append(head)
    occupied.add(head)
    if str(second) in turns:
        down, across = (across, -down) if turns[str(second)] == "D" else (-across, down)
print(second)
