# Slip: each turn moves X more seconds, though X counts from the start of the game.
import sys

read = sys.stdin.readline
n = int(read())
apples = [list(map(int, read().split())) for _ in range(int(read()))]
orders = [read().split() for _ in range(int(read()))]
orders.append((n, "D"))  # after the last turn, go on to the wall
moves = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def play():
    snake = [[1, 1]]
    d = time = 0
    for x, side in orders:
        for _ in range(int(x)):
            time += 1
            head = [snake[-1][0] + moves[d][0], snake[-1][1] + moves[d][1]]
            if min(head) < 1 or max(head) > n or head in snake:
                return time
            snake.append(head)
            if head in apples:
                apples.remove(head)
            else:
                snake.pop(0)
        d = (d + (1 if side == "D" else -1)) % 4
    return time


print(play())
