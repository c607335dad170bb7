"""Takes the width from the second row, which a level of one row lacks."""

from right import main, minutes

main(lambda grid: minutes([[row[: len(level[1])] for row in level] for level in grid]))
