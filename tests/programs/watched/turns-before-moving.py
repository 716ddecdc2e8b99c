import sys
from collections import deque


class Game:
    DIRS = ((-1, 0), (0, 1), (1, 0), (0, -1))

    def __init__(self, n, apples, plan):
        self.n = n
        self.apples = apples
        self.plan = plan
        self.body = deque([(0, 0)])
        self.facing = 1
        self.clock = 0

    def turn(self):
        order = self.plan.get(self.clock)
        if order == 'L':
            self.facing = (self.facing + 3) % 4
        elif order == 'D':
            self.facing = (self.facing + 1) % 4

    def move(self):
        dr, dc = self.DIRS[self.facing]
        r, c = self.body[-1][0] + dr, self.body[-1][1] + dc
        #TRUTH print("@", r + 1, c + 1, file=sys.stderr)
        if min(r, c) < 0 or max(r, c) >= self.n or (r, c) in self.body:
            return False
        self.body.append((r, c))
        if (r, c) in self.apples:
            self.apples.discard((r, c))
        else:
            self.body.popleft()
        return True

    def play(self):
        #TRUTH print("@ 1 1", file=sys.stderr)
        while True:
            self.clock += 1
            self.turn()  # FAULT
            if not self.move():
                return self.clock


def main():
    tokens = iter(sys.stdin.read().split())
    n = int(next(tokens))
    apples = set()
    for _ in range(int(next(tokens))):
        apples.add((int(next(tokens)) - 1, int(next(tokens)) - 1))
    plan = {}
    for _ in range(int(next(tokens))):
        when = int(next(tokens))
        plan[when] = next(tokens)
    print(Game(n, apples, plan).play())


if __name__ == '__main__':
    main()
