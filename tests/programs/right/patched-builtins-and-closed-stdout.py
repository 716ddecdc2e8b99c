import builtins
import sys
from collections import OrderedDict

builtins.input = sys.stdin.buffer.readline
builtins.print = sys.stdout.write

n = int(input())
apples = set(tuple(map(int, input().split())) for _ in range(int(input())))
turns = {int(x): c.decode() for x, c in (input().split() for _ in range(int(input())))}
RIGHT = dict(zip('ESWN', 'SWNE'))
LEFT = dict(zip('SWNE', 'ESWN'))
body = OrderedDict({(1, 1): None})
r = c = 1
facing = 'E'
t = 0
while True:
    t += 1
    r += (facing == 'S') - (facing == 'N')
    c += (facing == 'E') - (facing == 'W')
    if r in (0, n + 1) or c in (0, n + 1) or (r, c) in body:
        break
    body[r, c] = None
    if (r, c) in apples:
        apples.remove((r, c))
    else:
        body.popitem(last=False)
    if t in turns:
        facing = (RIGHT if turns[t] == 'D' else LEFT)[facing]
print(f'{t}\n')
sys.stdout.close()
quit()
