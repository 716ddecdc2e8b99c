# The bite search goes back one board perimeter, as if no loop could be longer.
from collections import deque

MOVES = [(0, 1), (1, 0), (0, -1), (-1, 0)]
n = int(input())
apples = {tuple(map(int, input().split())) for _ in range(int(input()))}
turns = {}
for _ in range(int(input())):
    x, side = input().split()
    turns[int(x)] = side

r, c, d, t = 1, 1, 0, 0
snake = deque([(1, 1)])
longest_loop = 4 * n
while True:
    t += 1
    r += MOVES[d][0]
    c += MOVES[d][1]
    if not (1 <= r <= n and 1 <= c <= n):
        break
    if (r, c) in list(snake)[-longest_loop:]:
        break
    snake.append((r, c))
    if (r, c) in apples:
        apples.remove((r, c))
    else:
        snake.popleft()
    if turns.get(t) == "D":
        d = (d + 1) % 4
    elif turns.get(t) == "L":
        d = (d - 1) % 4
print(t)
