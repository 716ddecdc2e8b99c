import sys
from collections import deque

def solution(n, apples, orders):
    move = deque([(0, 1), (1, 0), (0, -1), (-1, 0)])
    bam = deque([[1, 1]])
    answer = 0
    #TRUTH print("@", *bam[-1], file=sys.stderr)
    for until, c in orders:  # FAULT
        while answer < int(until):
            answer += 1
            head = [bam[-1][0] + move[0][0], bam[-1][1] + move[0][1]]
            #TRUTH print("@", *head, file=sys.stderr)
            if head in bam or 0 in head or n + 1 in head:
                return answer
            bam.append(head)
            if head in apples:
                apples.remove(head)
            else:
                bam.popleft()
        move.rotate(-1 if c == 'D' else 1)
    return answer + 1

n = int(input())
apples = [list(map(int, input().split())) for _ in range(int(input()))]
orders = [input().split() for _ in range(int(input()))]
print(solution(n, apples, orders))
