n, k, *a = open(0).read().split()
n = int(n)
k = int(k) * 2
apples = {complex(int(c), int(r)) for r, c in zip(a[:k:2], a[1:k:2])}
turns = dict(zip(map(int, a[k + 1::2]), a[k + 2::2]))
s = [1 + 1j]
d = 1
t = 0
while 1:
    t += 1
    h = s[-1] + d
    if h in s or not n >= h.real > 0 < h.imag <= n:
        exit(print(t))
    s = s[h not in apples:] + [h]
    apples -= {h}
    d *= {'D': 1j, 'L': -1j}.get(turns.get(t), 1)
