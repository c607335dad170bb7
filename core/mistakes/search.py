"""A simple search with replaceable parts, for simulating mistakes. Right answers come from `search.bfs`."""

from __future__ import annotations

import math
from bisect import insort
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import Enum, auto

import numpy as np

from dungeon_studio.core.dungeon import Cell, Dungeon, Shape
from dungeon_studio.core.search.kernels import MOVES
from dungeon_studio.core.search.solution import start_and_exit

MAX_SIMULATED_CELLS = 100_000
"""The largest dungeon for these searches, which keep each cell as a Python object."""


class Container(Enum):
    """The data structure that holds a search's waiting cells, and so decides which is taken next."""

    QUEUE = auto()
    STACK = auto()
    CALL_STACK = auto()
    NEAREST_FIRST = auto()


@dataclass(eq=False, repr=False, slots=True)  # a repr would hold the whole route
class Node:
    """A cell, and the way by which the search came to it."""

    cell: Cell
    minutes: int = 0
    parent: Node | None = None

    def route(self) -> list[Cell]:
        """The cells from S to this one."""
        cells, node = [self.cell], self
        while node.parent:
            node = node.parent
            cells.append(node.cell)
        return cells[::-1]


Step = tuple[Node, list[Node]]
"""One step of a search: the node that is taken, and the nodes that it adds."""


def open_cells(dungeon: Dungeon) -> set[Cell]:
    """The cells that are not walls, S and E among them."""
    return set(zip(*np.argwhere(~dungeon.walls).T.tolist(), strict=True))


@dataclass(frozen=True)
class Search:
    """A configurable search. The defaults give a correct breadth-first search, and a mistake changes one."""

    container: Container = Container.QUEUE
    moves: tuple[Cell, ...] = MOVES
    marks_late: bool = False
    cells: Callable[[Dungeon], set[Cell]] = open_cells
    """A function that returns a new set of the cells that the search takes to be open."""
    edge: Callable[[Cell, Shape], Cell] | None = None
    """For a search that does not stop at the edge, a function that says where a move really arrives."""

    def steps(self, dungeon: Dungeon) -> Iterator[Step]:
        """Yield each step until E is added or no cell is left. With `marks_late` there can be billions."""
        run = self._recurse if self.container is Container.CALL_STACK else self._loop
        for taken, added in run(dungeon):
            yield taken, added
            for node in added:
                if node.cell == dungeon.exit:
                    return

    def minutes(self, dungeon: Dungeon) -> int | None:
        """The search's answer; None for trapped."""
        ((_, added),) = deque(self.steps(dungeon), maxlen=1)
        return next((node.minutes for node in added if node.cell == dungeon.exit), None)

    def neighbours(self, cell: Cell, shape: Shape) -> list[Cell]:
        """The cells that the moves lead to, open or not."""
        z, y, x = cell
        cells = [(z + dz, y + dy, x + dx) for dz, dy, dx in self.moves]
        return [self.edge(near, shape) for near in cells] if self.edge else cells

    def _loop(self, dungeon: Dungeon) -> Iterator[Step]:
        (start, exit), shape = start_and_exit(dungeon), dungeon.shape
        unmarked, waiting = self.cells(dungeon), deque([Node(start)])
        take = waiting.pop if self.container is Container.STACK else waiting.popleft
        while waiting:
            taken, added = take(), []
            unmarked.discard(taken.cell)
            for near in self.neighbours(taken.cell, shape):
                if near in unmarked:
                    added.append(Node(near, taken.minutes + 1, taken))
                    if not self.marks_late:
                        unmarked.remove(near)
            if self.container is Container.NEAREST_FIRST:
                for node in added:
                    insort(waiting, node, key=lambda each: (math.dist(each.cell, exit), each.cell))
            else:
                waiting.extend(added)
            yield taken, added

    def _recurse(self, dungeon: Dungeon) -> Iterator[Step]:
        """Simulate a recursive search, a step per call, with a loop, since Python's stack is too small."""
        first = Node(start_and_exit(dungeon)[0])
        unmarked = self.cells(dungeon) - {first.cell}
        caller: Node | None = first
        while caller:
            for near in self.neighbours(caller.cell, dungeon.shape):
                if near in unmarked:
                    unmarked.remove(near)
                    called = Node(near, caller.minutes + 1, caller)
                    yield caller, [called]
                    caller = called
                    break
            else:
                caller = caller.parent
        yield first, []
