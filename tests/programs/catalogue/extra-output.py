# Slip: a debugging print of the head's position was left in the loop.
n = int(input())
apples = [tuple(map(int, input().split())) for _ in range(int(input()))]
turns = dict(input().split() for _ in range(int(input())))

moves = [(0, 1), (1, 0), (0, -1), (-1, 0)]
snake = [(1, 1)]
r, c, d, time = 1, 1, 0, 0
while True:
    time += 1
    r += moves[d][0]
    c += moves[d][1]
    print("head:", r, c)
    if r < 1 or c < 1 or r > n or c > n or (r, c) in snake:
        break
    snake.append((r, c))
    if (r, c) in apples:
        apples.remove((r, c))
    else:
        del snake[0]
    if str(time) in turns:
        d = (d + (1 if turns[str(time)] == "D" else -1)) % 4
print(time)
