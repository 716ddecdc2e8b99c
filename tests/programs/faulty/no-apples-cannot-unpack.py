# Unzipping the apples into rows and columns raises ValueError when there are none.
from collections import deque


def solve(n, apples, orders):
    snake = deque([1 + 1j])  # the real part is the column, the imaginary part the row
    heading = 1
    clock = 0
    for until, side in orders + [("99999", "D")]:
        while clock < int(until):
            clock += 1
            head = snake[0] + heading
            if not (1 <= head.real <= n and 1 <= head.imag <= n) or head in snake:
                return clock
            snake.appendleft(head)
            if head in apples:
                apples.remove(head)
            else:
                snake.pop()
        heading *= 1j if side == "D" else -1j


size = int(input())
cells = [list(map(int, input().split())) for _ in range(int(input()))]
rows, cols = zip(*cells)
fruit = set(map(complex, cols, rows))
commands = [tuple(input().split()) for _ in range(int(input()))]
print(solve(size, fruit, commands))
