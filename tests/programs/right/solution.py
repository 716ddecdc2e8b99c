# 백준 3190 뱀: 규칙 그대로 1초씩 움직인다.
from collections import deque


def play(size, apples, turns):
    snake = deque([(1, 1)])
    down, right = 0, 1
    second = 0
    while True:
        second += 1
        row, column = snake[-1][0] + down, snake[-1][1] + right
        head = (row, column)
        # 꼬리도 아직 몸이므로 부딪히면 끝난다.
        if not (1 <= row <= size and 1 <= column <= size) or head in snake:
            return second
        snake.append(head)
        if head in apples:
            apples.remove(head)
        else:
            snake.popleft()
        if turns.get(second) == "D":
            down, right = right, -down
        elif turns.get(second) == "L":
            down, right = -right, down


def main():
    size = int(input())
    apples = {tuple(map(int, input().split())) for _ in range(int(input()))}
    turns = {}
    for _ in range(int(input())):
        second, side = input().split()
        turns[int(second)] = side
    print(play(size, apples, turns))


if __name__ == "__main__":
    main()
