"""Also moves diagonally within a level."""

from right import MOVES, main

MOVES.update({(dy, dx): (0, dy, dx) for dy in (-1, 1) for dx in (-1, 1)})
main()
