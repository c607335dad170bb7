"""Uses a stack for a queue."""

from collections import deque

from right import main, minutes

main(lambda grid: minutes(grid, take=deque.pop))
