"""Calls itself once for each minute."""

from right import find, main, neighbours


def spread(grid, wave, seen, exit):
    if not wave or exit in wave:
        return 0 if wave else None
    seen |= wave
    rest = spread(grid, {near for cell in wave for near in neighbours(grid, cell)} - seen, seen, exit)
    return None if rest is None else rest + 1


main(lambda grid: spread(grid, {find(grid, "S")}, set(), find(grid, "E")))
