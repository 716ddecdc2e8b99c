import sys
import threading
import time
from collections import deque


def main():
    # The main thread has long run off the end of the file by the time this wakes.
    time.sleep(0.01)
    n = int(input())
    board = [[0] * n for _ in range(n)]
    for _ in range(int(input())):
        r, c = map(int, input().split())
        board[r - 1][c - 1] = 1
    turns = dict(input().split() for _ in range(int(input())))
    snake = deque([(0, 0)])
    board[0][0] = 2

    def step(d, t):
        r = snake[-1][0] + (0, 1, 0, -1)[d]
        c = snake[-1][1] + (1, 0, -1, 0)[d]
        if min(r, c) < 0 or max(r, c) >= n or board[r][c] == 2:
            print(t)
            return
        if board[r][c] == 0:
            a, b = snake.popleft()
            board[a][b] = 0
        board[r][c] = 2
        snake.append((r, c))
        step((d + {'D': 1, 'L': 3, None: 0}[turns.get(str(t))]) % 4, t + 1)

    step(0, 1)


sys.setrecursionlimit(1 << 20)
threading.stack_size(64 << 20)
threading.Thread(target=main).start()
