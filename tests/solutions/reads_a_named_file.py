# A right search that reads a named file (like freopen) and never touches standard input.
# Right result: a failure whose hint says to read standard input (freopen, -DONLINE_JUDGE).
from pathlib import Path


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
    dist, todo = {start: 0}, [start]
    for p in todo:
        for q in near(p):
            if q in grid and q not in dist:
                dist[q] = dist[p] + 1
                todo.append(q)
    return dist.get(goal)


if Path("maze.txt").exists():
    print("\n".join(answers(Path("maze.txt").read_text().split())))
