"""Prints its -1 as minutes."""

from right import main, minutes

main(lambda grid: minutes(grid) or -1)
