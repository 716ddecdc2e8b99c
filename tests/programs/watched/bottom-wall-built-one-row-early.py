import sys
input = sys.stdin.readline

EMPTY, APPLE, BODY, WALL = 0, 1, 2, 3

N = int(input())
MAP = [[EMPTY] * (N + 2) for _ in range(N + 2)]
for _ in range(int(input())):
    y, x = map(int, input().split())
    MAP[y][x] = APPLE

# 테두리는 벽
for i in range(N + 2):
    MAP[0][i] = WALL
    MAP[N][i] = WALL  # FAULT
    MAP[i][0] = WALL
    MAP[i][N + 1] = WALL

rotate = [0] * 10200
for _ in range(int(input())):
    s, ch = input().split()
    rotate[int(s)] = 1 if ch == 'D' else -1

vx = (1, 0, -1, 0)
vy = (0, 1, 0, -1)
bam = [(1, 1)]
MAP[1][1] = BODY
look = 0
answer = 0
#TRUTH print("@", 1, 1, file=sys.stderr)

while True:
    answer += 1
    hx, hy = bam[-1]
    nx = hx + vx[look]
    ny = hy + vy[look]
    #TRUTH print("@", ny, nx, file=sys.stderr)
    if MAP[ny][nx] >= BODY:
        break
    if MAP[ny][nx] == EMPTY:
        ex, ey = bam.pop(0)
        MAP[ey][ex] = EMPTY
    MAP[ny][nx] = BODY
    bam.append((nx, ny))
    look = (look + rotate[answer]) % 4

print(answer)
