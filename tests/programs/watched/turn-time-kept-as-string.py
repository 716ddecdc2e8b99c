from collections import deque
import sys

dy = [-1, 0, 1, 0]
dx = [0, 1, 0, -1]


def change(d, c):
    if c == "L":
        d = (d - 1) % 4
    else:
        d = (d + 1) % 4
    return d


def start():
    direction = 1
    time = 1
    y, x = 0, 0
    visited = deque([[y, x]])
    arr[y][x] = 2
    #TRUTH print("@", y + 1, x + 1, file=sys.stderr)
    while True:
        y, x = y + dy[direction], x + dx[direction]
        #TRUTH print("@", y + 1, x + 1, file=sys.stderr)
        if 0 <= y < N and 0 <= x < N and arr[y][x] != 2:
            if not arr[y][x] == 1:
                temp_y, temp_x = visited.popleft()
                arr[temp_y][temp_x] = 0
            arr[y][x] = 2
            visited.append([y, x])
            if time in times.keys():
                direction = change(direction, times[time])
            time += 1
        else:
            return time


N = int(input())
K = int(input())
arr = [[0] * N for _ in range(N)]
for _ in range(K):
    a, b = map(int, input().split())
    arr[a - 1][b - 1] = 1
L = int(input())
times = {}
for i in range(L):
    X, C = input().split()
    times[X] = C  # FAULT
print(start())
