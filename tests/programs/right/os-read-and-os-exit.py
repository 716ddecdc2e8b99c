import os
from collections import deque

data = b''
while True:
    chunk = os.read(0, max(os.fstat(0).st_size, 512))
    if not chunk:
        break
    data += chunk
words = deque(data.split())
take = words.popleft

n = int(take())
w = n + 2
board = bytearray([2] * w + ([2] + [0] * n + [2]) * n + [2] * w)
for _ in range(int(take())):
    board[int(take()) * w + int(take())] = 1
turn = [0] * 10200
for _ in range(int(take())):
    x = int(take())
    turn[x] = 1 if take() == b'D' else 3

snake = deque([w + 1])
board[w + 1] = 2
d = 0
for t in range(1, 10200):
    head = snake[-1] + (1, w, -1, -w)[d]
    if board[head] == 2:
        os.write(1, b'%d\n' % t)
        os._exit(0)
    if board[head] == 0:
        board[snake.popleft()] = 0
    board[head] = 2
    snake.append(head)
    d = (d + turn[t]) % 4
