# Slips: it reads a local file, and the tail is cleared before the head is tested.
import sys
from collections import deque

sys.stdin = open("../../input.txt")

n = int(input())
board = [[0] * n for _ in range(n)]
for _ in range(int(input())):
    r, c = map(int, input().split())
    board[r - 1][c - 1] = 1
turns = {}
for _ in range(int(input())):
    x, side = input().split()
    turns[int(x)] = side

dr = [0, 1, 0, -1]
dc = [1, 0, -1, 0]
snake = deque([(0, 0)])
board[0][0] = 2
r = c = d = time = 0
while True:
    time += 1
    r, c = r + dr[d], c + dc[d]
    if not (0 <= r < n and 0 <= c < n):
        break
    if board[r][c] != 1:
        tr, tc = snake.popleft()
        board[tr][tc] = 0
    if board[r][c] == 2:
        break
    board[r][c] = 2
    snake.append((r, c))
    if time in turns:
        d = (d + (1 if turns[time] == "D" else 3)) % 4
print(time)
