import atexit
import io
import sys

lines = sys.stdin.read().splitlines()[::-1]
input = lines.pop
held = io.StringIO()
sys.stdout = held


@atexit.register
def flush():
    sys.__stdout__.write(held.getvalue())


n = int(input())
apples = [list(map(int, input().split())) for _ in range(int(input()))]
turns = dict(input().split() for _ in range(int(input())))
snake = [[1, 1]]
d = 0
for t in range(1, 20000):
    head = [snake[0][0] + [0, 1, 0, -1][d], snake[0][1] + [1, 0, -1, 0][d]]
    if 0 in head or n + 1 in head or head in snake:
        print(t)
        sys.exit(0)
    snake.insert(0, head)
    if head in apples:
        apples.remove(head)
    else:
        snake.pop()
    if str(t) in turns:
        d = (d + (1 if turns[str(t)] == 'D' else -1)) % 4
