# Only the first of the sorted apples can be eaten at any time.
import sys

read = sys.stdin.readline
n = int(read())
apples = []
for _ in range(int(read())):
    line = read().strip()
    apples.append(tuple(map(int, line.split())))
apples.sort()
turns = {}
for _ in range(int(read())):
    x, side = read().split()
    turns[int(x)] = side

snake = [(1, 1)]
dy, dx = 0, 1
for second in range(1, 20000):
    head = (snake[-1][0] + dy, snake[-1][1] + dx)
    if min(head) < 1 or max(head) > n or head in snake:
        break
    snake.append(head)
    if apples and head == apples[0]:
        apples.pop(0)
    else:
        del snake[0]
    if second in turns:
        dy, dx = (dx, -dy) if turns[second] == "D" else (-dx, dy)
print(second)
