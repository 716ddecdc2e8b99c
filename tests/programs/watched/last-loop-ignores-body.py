import sys
from collections import deque

n = int(input())
board = [[0] * (n + 1) for _ in range(n + 1)]
for _ in range(int(input())):
    r, c = map(int, input().split())
    board[r][c] = 1
orders = [input().split() for _ in range(int(input()))]

delta = [(0, 1), (1, 0), (0, -1), (-1, 0)]
q = deque()
q.append((1, 1))
board[1][1] = -1
r = c = 1
d = 0
t = 0
#TRUTH print("@", r, c, file=sys.stderr)

for x, side in orders:
    while t < int(x):
        t += 1
        r += delta[d][0]
        c += delta[d][1]
        #TRUTH print("@", r, c, file=sys.stderr)
        if r < 1 or r > n or c < 1 or c > n or board[r][c] == -1:
            print(t)
            sys.exit(0)
        if board[r][c] == 0:
            pr, pc = q.popleft()
            board[pr][pc] = 0
        board[r][c] = -1
        q.append((r, c))
    if side == 'D':
        d = (d + 1) % 4
    else:
        d = (d + 3) % 4

# 방향 전환이 끝나면 직진
while True:
    t += 1
    r += delta[d][0]
    c += delta[d][1]
    #TRUTH print("@", r, c, file=sys.stderr)
    if r < 1 or r > n or c < 1 or c > n:  # FAULT
        break
    if board[r][c] == 0:
        pr, pc = q.popleft()
        board[pr][pc] = 0
    board[r][c] = -1
    q.append((r, c))
print(t)
