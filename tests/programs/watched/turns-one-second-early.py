import sys
from itertools import count
N = int(input())
board = [['.'] * N for _ in range(N)]
for _ in range(int(input())):
    i, j = map(int, input().split())
    board[i-1][j-1] = 'A'
change = [0] * 10500
for _ in range(int(input())):
    X, C = input().split()
    change[int(X)] = 1 if C == 'D' else 3
di, dj = (-1, 0, 1, 0), (0, 1, 0, -1)
i = j = tail = 0
way = 1
path = [(0, 0)]
board[0][0] = 'S'
#TRUTH print("@", i + 1, j + 1, file=sys.stderr)
for sec in count(1):
    way = (way + change[sec]) % 4  # FAULT
    i, j = i + di[way], j + dj[way]
    #TRUTH print("@", i + 1, j + 1, file=sys.stderr)
    if i < 0 or j < 0 or i >= N or j >= N or board[i][j] == 'S':
        print(sec)
        break
    if board[i][j] != 'A':
        ti, tj = path[tail]
        board[ti][tj] = '.'
        tail += 1
    board[i][j] = 'S'
    path.append((i, j))
