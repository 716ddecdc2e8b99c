# Slip: the grid counts from 0, but 1 is not taken off the apples' rows and columns.
from collections import deque

n = int(input())
board = [[0] * n for _ in range(n)]
for _ in range(int(input())):
    a, b = map(int, input().split())
    board[a][b] = 1
turns = {}
for _ in range(int(input())):
    t, c = input().split()
    turns[int(t)] = c

dx = [0, 1, 0, -1]
dy = [1, 0, -1, 0]
x = y = d = time = 0
board[0][0] = 2
q = deque([(0, 0)])
while True:
    time += 1
    x += dx[d]
    y += dy[d]
    if x < 0 or y < 0 or x >= n or y >= n or board[x][y] == 2:
        break
    if board[x][y] == 0:
        tx, ty = q.popleft()
        board[tx][ty] = 0
    board[x][y] = 2
    q.append((x, y))
    if time in turns:
        d = (d + 1) % 4 if turns[time] == "D" else (d - 1) % 4
print(time)
