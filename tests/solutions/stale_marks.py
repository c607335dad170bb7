"""Never clears its marks."""

from right import main, minutes, neighbours

seen = set()


def unseen(grid, cell):
    seen.add(cell)
    fresh = [near for near in neighbours(grid, cell) if near not in seen]
    seen.update(fresh)
    return fresh


main(lambda grid: minutes(grid, unseen))
