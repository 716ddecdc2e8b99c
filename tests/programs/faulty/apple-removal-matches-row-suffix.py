# An apple is cut from the text without its opening bracket, so eating 1 2 also spoils 11 2.
from collections import deque

MOVES = [(0, 1), (1, 0), (0, -1), (-1, 0)]
n = int(input())
apples = ""
for _ in range(int(input())):
    r, c = input().split()
    apples += f"({r},{c})"
turns = {}
for _ in range(int(input())):
    x, side = input().split()
    turns[int(x)] = side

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
    if f"({r},{c})" in apples:
        apples = apples.replace(f"{r},{c})", "")
    else:
        snake.popleft()
    if turns.get(t) == "D":
        d = (d + 1) % 4
    elif turns.get(t) == "L":
        d = (d - 1) % 4
print(t)
