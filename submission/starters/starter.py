size = int(input())

apples = []
for _ in range(int(input())):
    row, column = map(int, input().split())
    apples.append((row, column))

turns = []
for _ in range(int(input())):
    second, side = input().split()
    turns.append((int(second), side))

# Play the game here. 여기에 게임을 구현하세요.
answer = 0

print(answer)
