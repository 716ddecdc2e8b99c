import sys

sys.stdin = open('/dev/stdin')
n = int(input())
apples = set()
for _ in range(int(input())):
    r, c = input().split()
    apples.add((int(r), int(c)))
turns = [input().split() for _ in range(int(input()))]
sys.stdin.close()

snake = [(1, 1)]
dr, dc = 0, 1
t = 0
try:
    for until, side in turns + [['99999', 'D']]:
        while t < int(until):
            t += 1
            r, c = snake[-1][0] + dr, snake[-1][1] + dc
            if r < 1 or c < 1 or r > n or c > n or (r, c) in snake:
                raise SystemExit
            snake.append((r, c))
            try:
                apples.remove((r, c))
            except KeyError:
                snake.pop(0)
        dr, dc = (dc, -dr) if side == 'D' else (-dc, dr)
except Exception:
    t = -1
finally:
    print(t)
