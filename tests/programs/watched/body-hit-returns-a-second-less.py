import sys
from collections import deque
sys.setrecursionlimit(100000)

di = [0, 1, 0, -1]
dj = [1, 0, -1, 0]


def dfs(i, j, d, sec):
    ni = i + di[d]
    nj = j + dj[d]
    #TRUTH print("@", ni + 1, nj + 1, file=sys.stderr)
    if ni < 0 or nj < 0 or ni >= N or nj >= N:
        return sec + 1
    if (ni, nj) in body:
        return sec  # FAULT
    body.append((ni, nj))
    if field[ni][nj]:
        field[ni][nj] = False
    else:
        body.popleft()
    if info and info[0][0] == sec + 1:
        _, c = info.popleft()
        if c == 'L':
            d = (d - 1) % 4
        else:
            d = (d + 1) % 4
    return dfs(ni, nj, d, sec + 1)


N = int(input())
field = [[False] * N for _ in range(N)]
K = int(input())
for _ in range(K):
    a, b = map(int, input().split())
    field[a - 1][b - 1] = True
info = deque()
L = int(input())
for _ in range(L):
    a, b = input().split()
    info.append((int(a), b))

body = deque([(0, 0)])
#TRUTH print("@", 1, 1, file=sys.stderr)
print(dfs(0, 0, 0, 0))
