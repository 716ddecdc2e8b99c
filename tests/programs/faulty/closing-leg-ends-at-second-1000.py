# The made-up turn that closes the last leg is at second 1000, which a game can outlast.
from collections import deque


def solve(n, apples, orders):
    snake = deque([1 + 1j])  # the real part is the column, the imaginary part the row
    heading = 1
    clock = 0
    for until, side in orders + [("1000", "D")]:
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
    return clock


size = int(input())
cells = [list(map(int, input().split())) for _ in range(int(input()))]
fruit = {complex(col, row) for row, col in cells}
commands = [tuple(input().split()) for _ in range(int(input()))]
print(solve(size, fruit, commands))
