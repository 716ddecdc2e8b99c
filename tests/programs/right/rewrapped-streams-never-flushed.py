import io
import sys

sys.stdin = io.TextIOWrapper(sys.stdin.detach(), encoding='utf-8')
sys.stdout = io.TextIOWrapper(sys.stdout.detach(), encoding='utf-8')


def seconds(n, apples, turns, body=[(1, 1)]):
    d = t = 0
    while True:
        t += 1
        yield t
        r, c = body[-1]
        head = [(r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)][d % 4]
        if min(head) < 1 or max(head) > n or head in body:
            return
        body.append(head)
        if not apples.pop(head, False):
            body.pop(0)
        d += turns.get(t, 0)


rows = [line.split() for line in sys.stdin]
k = int(rows[1][0])
food = {(int(r), int(c)): True for r, c in rows[2:2 + k]}
plan = {int(row[0]): 1 if row[1] == 'D' else -1 for row in rows[3 + k:] if row}
sys.stdout.write(str(max(seconds(int(rows[0][0]), food, plan))) + '\n')
