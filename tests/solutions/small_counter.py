"""Counts minutes in a byte."""

from right import main, minutes

main(lambda grid: (answer := minutes(grid)) and answer % 256)
