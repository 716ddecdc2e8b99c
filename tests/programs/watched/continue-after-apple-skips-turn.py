import sys
from collections import deque, defaultdict

MOVE = {'E': (0, 1), 'S': (1, 0), 'W': (0, -1), 'N': (-1, 0)}
LEFT = {'E': 'N', 'N': 'W', 'W': 'S', 'S': 'E'}
RIGHT = {'E': 'S', 'S': 'W', 'W': 'N', 'N': 'E'}


def solve():
    n = int(input())
    cell = defaultdict(str)
    for _ in range(int(input())):
        r, c = map(int, input().split())
        cell[r, c] = 'apple'
    cmd = {}
    for _ in range(int(input())):
        x, ch = input().split()
        cmd[int(x)] = ch

    r, c, look = 1, 1, 'E'
    cell[r, c] = 'body'
    dq = deque([(r, c)])
    #TRUTH print("@", r, c, file=sys.stderr)
    for t in range(1, 20000):
        r += MOVE[look][0]
        c += MOVE[look][1]
        #TRUTH print("@", r, c, file=sys.stderr)
        if r in (0, n + 1) or c in (0, n + 1) or cell[r, c] == 'body':
            return t
        dq.append((r, c))
        if cell[r, c] == 'apple':
            # 사과를 먹으면 꼬리는 그대로
            cell[r, c] = 'body'
            continue  # FAULT
        else:
            cell[r, c] = 'body'
            cell[dq.popleft()] = ''
        if t in cmd:
            look = LEFT[look] if cmd[t] == 'L' else RIGHT[look]


print(solve())
