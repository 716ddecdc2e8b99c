N = int(input())
K = int(input())
apples = []
for i in range(K):
    apples.append(list(map(int, input().split())))
L = int(input())
moves = []
for i in range(L):
    X, C = input().split()
    moves.append([int(X), C])

snake = [[1, 1]]
way = 'R'
sec = 0
#TRUTH print("@", *snake[-1], file=__import__("sys").stderr)

while True:
    sec += 1
    head = snake[-1][:]
    if way == 'R':
        head[1] += 1
    elif way == 'L':
        head[1] -= 1
    elif way == 'U':
        head[0] -= 1
    else:
        head[0] += 1
    #TRUTH print("@", *head, file=__import__("sys").stderr)

    if not (1 <= head[0] <= N and 1 <= head[1] <= N):
        break
    if head in snake[1:]:  # FAULT
        break

    snake.append(head)
    if head in apples:
        apples.remove(head)
    else:
        snake.pop(0)

    if moves and moves[0][0] == sec:
        if moves[0][1] == 'D':
            way = {'R': 'D', 'D': 'L', 'L': 'U', 'U': 'R'}[way]
        else:
            way = {'R': 'U', 'U': 'L', 'L': 'D', 'D': 'R'}[way]
        moves.pop(0)

print(sec)
