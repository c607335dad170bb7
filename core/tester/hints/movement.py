"""Finds how a program moves: its table of moves, their minutes, and what it does at walls and edges."""

import heapq
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import product
from operator import eq

import numpy as np

from dungeon_studio.core.dungeon import Cell, Dungeon
from dungeon_studio.core.generators.layout import solid
from dungeon_studio.core.generators.pitfalls import way_outside
from dungeon_studio.core.mistakes.models import Answer
from dungeon_studio.core.search.route import MOVE_NAMES
from dungeon_studio.core.search.solution import minutes_of, start_and_exit
from dungeon_studio.core.translation import tr, tr_as, tr_count, tr_later, tr_list

Answers = dict[Dungeon, Answer]

UP, DOWN = (-1, 0, 0), (1, 0, 0)
EDGE_NAMES = {
    (0, -1, 0): tr_later("the first row"),
    (0, 1, 0): tr_later("the last row"),
    (0, 0, -1): tr_later("the first column"),
    (0, 0, 1): tr_later("the last column"),
    UP: tr_later("the first level"),
    DOWN: tr_later("the last level"),
}
"""The six edges of a dungeon, each by the move that leads towards it."""


def is_at_edge(dungeon: Dungeon, cell: Cell | None, edge: Cell) -> bool:
    sides = zip(cell or (), edge, dungeon.shape, strict=False)
    return any(not 0 <= at + step < side for at, step, side in sides)


def direction(offset: Cell) -> str:
    """The name of any step, such as "north-east"."""
    lengths = {tr(name): length for move, name in MOVE_NAMES.items() if (length := np.dot(move, offset)) > 0}
    if max(lengths.values()) == 1:
        return "-".join(lengths)
    return " ".join(tr("{direction} {length}", direction=name, length=each) for name, each in lengths.items())


def _cube(*offsets: Cell, walls: bool = True) -> Dungeon:
    """A cube with S in the middle, far from every edge. These cells beside it are open, and the last is E."""
    cells, grid = [(2 + z, 2 + y, 2 + x) for z, y, x in offsets], solid((5, 5, 5)) & walls
    grid[tuple(np.transpose(cells))] = False
    return Dungeon.from_walls(grid, (2, 2, 2), cells[-1])


_TWICE = {(z, y, x): (2 * z, 2 * y, 2 * x) for z, y, x in MOVE_NAMES}
_AROUND = [(z, y, x) for z, y, x in product((-1, 0, 1), repeat=3) if z or y or x]
_ONE_STEP = {offset: _cube(offset) for offset in [*MOVE_NAMES, *_AROUND, *_TWICE.values()]}
_TWO_STEPS = {move: _cube(move, twice) for move, twice in _TWICE.items()}
_IN_THE_OPEN = {move: _cube(move, walls=False) for move in MOVE_NAMES}
_OUTSIDE = {edge: way_outside(edge) for edge in EDGE_NAMES}
QUESTIONS = [each for kind in (_ONE_STEP, _TWO_STEPS, _IN_THE_OPEN, _OUTSIDE) for each in kind.values()]
"""The dungeons whose answers tell how a program moves."""


@dataclass(frozen=True)
class Movement:
    """A way of moving through dungeons. The default is the right one."""

    moves: dict[Cell, int] = field(default_factory=lambda: dict.fromkeys(MOVE_NAMES, 1))
    """The minutes of each move."""
    extra: int = 0
    """The minutes that are added to every answer."""
    passes_walls: bool = False
    edges: dict[Cell, int] = field(default_factory=dict)
    """For each edge that is misplaced, 1 if it lies a cell too far out, and -1 if a cell too far in."""

    @classmethod
    def seen_in(cls, answers: Answers) -> "Movement":
        """The movement that the answers to QUESTIONS show, or the right one if other answers refute that."""
        steps = {offset: said for offset, each in _ONE_STEP.items() if isinstance(said := answers[each], int)}
        if not steps.keys() & MOVE_NAMES:
            return cls()
        least = min(steps.values())
        moves = {offset: said for offset, said in steps.items() if said == least or offset in MOVE_NAMES}
        twice = ((moves.get(move), answers[each]) for move, each in _TWO_STEPS.items())
        extra = next((2 * one - two for one, two in twice if one is not None and isinstance(two, int)), 0)
        seen = cls({move: max(said - extra, 0) for move, said in moves.items()}, extra, moves != steps)
        seen = replace(seen, edges={edge: by for edge in EDGE_NAMES if (by := seen._shift_of(edge, answers))})
        outside = cls(edges={edge: by for edge, by in seen.edges.items() if by > 0})
        return seen if seen == outside or seen._fits(answers) else cls()

    def minutes(self, dungeon: Dungeon) -> int | None:
        """The answer of a program that finds the quickest route with this movement."""
        (start, exit), walls = start_and_exit(dungeon), set(map(tuple, np.argwhere(dungeon.walls).tolist()))
        levels, rows, columns = (
            range(-self.edges.get(first, 0), side + self.edges.get(last, 0))
            for side, first, last in zip(
                dungeon.shape, sorted(MOVE_NAMES), sorted(MOVE_NAMES)[::-1], strict=False
            )
        )
        closed, waiting = set() if self.passes_walls else walls, [(self.extra, start)]
        while waiting:
            minutes, cell = heapq.heappop(waiting)
            if cell == exit:
                return minutes
            if cell not in closed:
                closed.add(cell)
                for (dz, dy, dx), cost in self.moves.items():
                    z, y, x = near = cell[0] + dz, cell[1] + dy, cell[2] + dx
                    if z in levels and y in rows and x in columns and near not in closed:
                        heapq.heappush(waiting, (minutes + cost, near))
        return None

    def hints(self) -> Iterator[str]:
        """Yield a sentence on each way in which this movement is wrong."""
        if lacking := [direction(move) for move in MOVE_NAMES if move not in self.moves]:
            yield tr(
                "The program makes no move {moves}.", moves=tr_as("between choices", " or ").join(lacking)
            )
        if added := [direction(move) for move in self.moves if move not in MOVE_NAMES]:
            yield tr("The program also moves {moves}.", moves=tr_list(added))
        for cost in sorted(set(self.moves.values()) - {1}):
            yield self._cost_hint(cost)
        if self.extra:
            yield tr("The program's answers are off by {extra:+}, even in a corridor.", extra=self.extra)
        if self.passes_walls:
            yield tr("The program walks through walls.")
        for edge, by in self.edges.items():
            sentence = tr_later("The program never enters {edge}.")
            if by > 0:
                sentence = tr_later("The program walks outside the dungeon, beyond {edge}.")
            yield tr(sentence, edge=tr(EDGE_NAMES[edge]))

    def _cost_hint(self, cost: int) -> str:
        moves = [move for move, each in self.moves.items() if each == cost]
        minutes = tr_count("{count} minute", "{count} minutes", cost)
        if len(moves) == len(self.moves):
            return tr("Every move takes the program {minutes}.", minutes=minutes)
        if set(moves) == {UP, DOWN}:
            return tr("Stairs take the program {minutes}.", minutes=minutes)
        names = tr_list(map(direction, moves))
        return tr("A move {moves} takes the program {minutes}.", moves=names, minutes=minutes)

    def _shift_of(self, edge: Cell, answers: Answers) -> int:
        beyond = _OUTSIDE[edge]
        if self.minutes(beyond) != answers[beyond] == replace(self, edges={edge: 1}).minutes(beyond):
            return 1
        at_edge = [each for each in answers if is_at_edge(each, each.exit, edge)]
        is_shut = not any(isinstance(answers[each], int) for each in at_edge)
        return -(is_shut and any(answers[each] is None and self.minutes(each) for each in at_edge))

    def _fits(self, answers: Answers) -> bool:
        """Whether the program is never quicker than this movement, and nearer to it than to the truth."""
        own, stated = list(map(self.minutes, answers)), list(answers.values())
        for said, best in zip(stated, own, strict=True):
            if isinstance(said, int) and (best is None or said < best):
                return False
        return sum(map(eq, stated, own)) > sum(map(eq, stated, minutes_of(list(answers))))


def blocked_moves_hint(answers: Answers) -> Iterator[str]:
    """Yield a hint on the moves that the program makes in an empty room, but not between walls."""
    moves = [
        move for move, each in _IN_THE_OPEN.items() if answers[each] == 1 and answers[_ONE_STEP[move]] is None
    ]
    if moves:
        yield tr(
            "Walls on other sides keep the program from moving {moves}, though that way is open.",
            moves=tr_list(map(direction, moves)),
        )
