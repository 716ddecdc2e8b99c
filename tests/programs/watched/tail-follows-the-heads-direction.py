import sys

n = int(input())
k = int(input())
# -1 빈칸, 4 사과, 0~3 머리가 나간 방향
a = [[-1] * n for _ in range(n)]
for _ in range(k):
    p, q = map(int, input().split())
    a[p - 1][q - 1] = 4
m = int(input())
ts = []
cs = []
for _ in range(m):
    p, q = input().split()
    ts.append(int(p))
    cs.append(q)

dx = [0, 1, 0, -1]
dy = [1, 0, -1, 0]
hx, hy = 0, 0
tx, ty = 0, 0
d = 0
idx = 0
res = 0
#TRUTH print("@", hx + 1, hy + 1, file=sys.stderr)

while 1:
    res += 1
    a[hx][hy] = d
    hx += dx[d]
    hy += dy[d]
    #TRUTH print("@", hx + 1, hy + 1, file=sys.stderr)
    if not (0 <= hx < n and 0 <= hy < n):
        break
    if 0 <= a[hx][hy] <= 3:
        break
    if a[hx][hy] != 4:
        td = d  # FAULT
        if 0 <= tx < n and 0 <= ty < n:
            a[tx][ty] = -1
        tx += dx[td]
        ty += dy[td]
    if idx < m and ts[idx] == res:
        d = (d + 1) % 4 if cs[idx] == 'D' else (d + 3) % 4
        idx += 1

print(res)
