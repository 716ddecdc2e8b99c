import sys
from functools import lru_cache

out = open(1, 'w')
n = int(sys.stdin.readline())
apples = {tuple(map(int, sys.stdin.readline().split())) for _ in range(int(sys.stdin.readline()))}
turns = {int(row[0]): row[1] for row in map(str.split, sys.stdin.readlines()[1:]) if row}


@lru_cache(maxsize=None)
def heading(t):
    """The heading after second t."""
    if t == 0:
        return 0, 1
    dr, dc = heading(t - 1)
    return {'D': (dc, -dr), 'L': (-dc, dr)}.get(turns.get(t), (dr, dc))


path = [(1, 1)]
length = 1
while True:
    dr, dc = heading(len(path) - 1)
    head = path[-1][0] + dr, path[-1][1] + dc
    if min(head) < 1 or max(head) > n or head in path[-length:]:
        break
    path.append(head)
    length += head in apples
    apples.discard(head)
print(len(path), file=out)
