"""Counts the cells of the route, and not its moves."""

from right import main, minutes

main(lambda grid: (answer := minutes(grid)) and answer + 1)
