import sys
from collections import deque
input = sys.stdin.readline

n = int(input())
k = int(input())
graph = [[0] * n for _ in range(n)]
for _ in range(k):
    a, b = map(int, input().split())
    graph[a - 1][b - 1] = 2

l = int(input())
dirDict = dict()
for _ in range(l):
    x, c = input().split()
    dirDict[int(x)] = c

# 동 북 서 남
dx = [0, -1, 0, 1]
dy = [1, 0, -1, 0]

x, y = 0, 0
graph[x][y] = 1
queue = deque([(0, 0)])
cnt = 0
direction = 0
#TRUTH print("@", x + 1, y + 1, file=sys.stderr)

while True:
    cnt += 1
    x += dx[direction]
    y += dy[direction]
    #TRUTH print("@", x + 1, y + 1, file=sys.stderr)
    if x < 0 or x >= n or y < 0 or y >= n:
        break
    if graph[x][y] == 1:
        break
    if graph[x][y] == 0:
        tx, ty = queue.popleft()
        graph[tx][ty] = 0
    graph[x][y] = 1
    queue.append((x, y))
    if cnt in dirDict:
        direction = (direction + (1 if dirDict[cnt] == 'D' else -1)) % 4  # FAULT

print(cnt)
