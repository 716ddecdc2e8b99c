import sys
sys.setrecursionlimit(10 ** 6)
input = sys.stdin.readline

n = int(input())
apples = {tuple(map(int, input().split())) for _ in range(int(input()))}
turns = {}
for _ in range(int(input())):
    x, c = input().split()
    turns[int(x)] = c
body = [(1, 1)]


def go(r, c, dr, dc, t):
    r, c = r + dr, c + dc
    if not (1 <= r <= n and 1 <= c <= n) or (r, c) in body:
        return t
    body.append((r, c))
    if (r, c) in apples:
        apples.remove((r, c))
    else:
        del body[0]
    if t in turns:
        dr, dc = (dc, -dr) if turns[t] == 'D' else (-dc, dr)
    return go(r, c, dr, dc, t + 1)


print(go(1, 1, 0, 1, 1))
