import sys
from collections import deque


class Snake:
    def __init__(self, size, apples):
        self.size = size
        self.apples = apples
        self.body = deque([(1, 1)])
        self.dr = 0
        self.dc = 1

    def turn(self, side):
        if side == 'D':
            self.dr, self.dc = self.dc, -self.dr
        else:
            self.dr, self.dc = -self.dc, self.dr

    def move(self):
        r, c = self.body[0]
        nxt = (r + self.dr, c + self.dc)
        #TRUTH print("@", *nxt, file=sys.stderr)
        if min(nxt) < 1 or max(nxt) > self.size:
            return False
        if nxt in self.body:
            return False
        self.body.appendleft(nxt)
        if nxt in self.apples:  # FAULT
            return True
        self.body.pop()
        return True


def main():
    read = sys.stdin.readline
    size = int(read())
    apples = set()
    for _ in range(int(read())):
        apples.add(tuple(map(int, read().split())))
    commands = {}
    for _ in range(int(read())):
        when, side = read().split()
        commands[int(when)] = side

    snake = Snake(size, apples)
    #TRUTH print("@", *snake.body[0], file=sys.stderr)
    elapsed = 1
    while snake.move():
        if elapsed in commands:
            snake.turn(commands[elapsed])
        elapsed += 1
    print(elapsed)


if __name__ == "__main__":
    main()
