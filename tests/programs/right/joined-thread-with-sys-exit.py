import sys
from threading import Thread

words = iter(sys.stdin.buffer.read().split())
result = []


def play():
    n = int(next(words))
    apples = {(int(next(words)), int(next(words))) for _ in range(int(next(words)))}
    turns = dict((int(next(words)), next(words)) for _ in range(int(next(words))))
    seen = {(1, 1): 0}
    r, c, dr, dc, length, t = 1, 1, 0, 1, 1, 0
    while True:
        t += 1
        r += dr
        c += dc
        if not (0 < r <= n and 0 < c <= n) or seen.get((r, c), -999) >= t - length:
            result.append(t)
            sys.exit(1)  # ends this thread only
        seen[r, c] = t
        if (r, c) in apples:
            apples.discard((r, c))
            length += 1
        if turns.get(t) == b'D':
            dr, dc = dc, -dr
        elif turns.get(t) == b'L':
            dr, dc = -dc, dr


if __name__ == '__main__':
    worker = Thread(target=play)
    worker.start()
    worker.join()
    sys.stdout.buffer.write(b'%d\n' % result[0])
