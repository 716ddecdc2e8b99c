# An elif skips the turn in a second when an apple is eaten.
import sys

sys.setrecursionlimit(20000)
MOVES = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def play(r, c, heading, length, t):
    r += MOVES[heading][0]
    c += MOVES[heading][1]
    if not (1 <= r <= n and 1 <= c <= n):
        return t
    if (r, c) in visited and t - visited[r, c] <= length:
        return t
    visited[r, c] = t
    if (r, c) in apples:
        apples.remove((r, c))
        length += 1
    elif t in turns:
        heading = (heading + (1 if turns[t] == "D" else 3)) % 4
    return play(r, c, heading, length, t + 1)


n = int(input())
apples = {tuple(map(int, input().split())) for _ in range(int(input()))}
orders = [input().split() for _ in range(int(input()))]
turns = {int(x): side for x, side in orders}
visited = {(1, 1): 0}
print(play(1, 1, 0, 1, 1))
