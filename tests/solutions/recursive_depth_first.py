# Depth-first search that never unmarks a cell. It has no queue.
# Right result: Wrong answer, with a hint about depth-first search.
import sys

sys.setrecursionlimit(100000)


def answers(words):
    it = iter(words)
    for n in it:
        size = int(n), int(next(it)), int(next(it))
        if not size[0]:
            return
        grid = {
            (z, y, x): ch
            for z in range(size[0])
            for y in range(size[1])
            for x, ch in enumerate(next(it))
            if ch != "#"
        }
        start, goal = (next(p for p in grid if grid[p] == m) for m in "SE")
        best = search(grid, start, goal)
        yield "Trapped!" if best is None else f"Escaped in {best} minute(s)."


def near(p):
    z, y, x = p
    return (z, y + 1, x), (z, y, x + 1), (z + 1, y, x), (z, y - 1, x), (z, y, x - 1), (z - 1, y, x)


def search(grid, start, goal):
    seen, found = set(), []

    def walk(p, n):
        if p == goal:
            found.append(n)
        elif p in grid and p not in seen:
            seen.add(p)
            z, y, x = p
            for q in (z, y - 1, x), (z, y, x - 1), (z, y, x + 1), (z, y + 1, x), (z + 1, y, x), (z - 1, y, x):
                walk(q, n + 1)

    walk(start, 0)
    return min(found, default=None)


print("\n".join(answers(sys.stdin.read().split())))
