def minutes(rows, L, R, C):
    free = {(i // R, i % R, c): ch for i, row in enumerate(rows) for c, ch in enumerate(row) if ch != "#"}
    wave = [p for p in free if free[p] == "S"]
    t = 0
    while wave:
        t += 1
        near = {
            (l + a, r + b, c + d)
            for l, r, c in wave
            for a, b, d in ((1, 0, 0), (-1, 0, 0), (0, 1, 0), (0, -1, 0), (0, 0, 1), (0, 0, -1))
        }
        wave = [p for p in near if p in free]
        if "E" in [free.pop(p) for p in wave]:
            return t
    return 0


while True:
    L, R, C = map(int, input().split())
    if L == 0:
        break
    rows = []
    for _ in range(L):
        rows += [input() for _ in range(R)]
        input()
    t = minutes(rows, L, R, C)
