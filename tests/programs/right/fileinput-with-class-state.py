import fileinput
from collections import deque
from dataclasses import dataclass


@dataclass(frozen=True)
class Cell:
    row: int
    col: int


class Game:
    body = deque([Cell(1, 1)])
    headings = deque([(0, 1), (1, 0), (0, -1), (-1, 0)])
    apples = set()
    turns = {}
    clock = 0

    @classmethod
    def tick(cls, n):
        cls.clock += 1
        dr, dc = cls.headings[0]
        head = Cell(cls.body[0].row + dr, cls.body[0].col + dc)
        if not (1 <= head.row <= n and 1 <= head.col <= n) or head in cls.body:
            return False
        cls.body.appendleft(head)
        if head in cls.apples:
            cls.apples.remove(head)
        else:
            cls.body.pop()
        cls.headings.rotate(cls.turns.get(cls.clock, 0))
        return True


def main():
    source = fileinput.input()
    n = int(next(source))
    for _ in range(int(next(source))):
        Game.apples.add(Cell(*map(int, next(source).split())))
    for _ in range(int(next(source))):
        x, side = next(source).split()
        Game.turns[int(x)] = -1 if side == 'D' else 1
    while Game.tick(n):
        pass
    print(Game.clock)


if __name__ == "__main__":
    raise SystemExit(main())
