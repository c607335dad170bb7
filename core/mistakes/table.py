"""The table of known mistakes."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field

from dungeon_studio.core.limits import JUDGE_SIDE
from dungeon_studio.core.mistakes import models
from dungeon_studio.core.mistakes.models import Answer, Case, Model
from dungeon_studio.core.mistakes.pseudocode import (
    EACH_MOVE,
    MARK,
    RECURSIVE,
    TAKE,
    TEST,
    Pseudocode,
    with_fault,
)
from dungeon_studio.core.mistakes.search import MOVES, Container, Search
from dungeon_studio.core.search.route import MOVE_NAMES
from dungeon_studio.core.translation import tr_later


@dataclass(frozen=True)
class Mistake:
    name: str
    """For scripts; it never changes."""
    title: str
    sentence: str
    """What goes wrong. It serves as a hint, so it must be true of any program that gives such answers."""
    search: Search = field(default_factory=Search)
    pseudocode: Pseudocode | None = None
    """Only a mistake that has some can be watched."""
    model: Model | None = None
    """Gives the answers, where they are not simply the search's."""
    is_right_on: Callable[[Case], bool] | None = None
    """Set if the answers depend on the order of the moves: true where every order gives the right one."""

    def answers(self, cases: Iterable[Case]) -> Iterator[Answer]:
        """What a program with this mistake answers to the dungeons of one file."""
        return self.model(cases) if self.model else (self.search.minutes(case.dungeon) for case in cases)


def _missing(move: str, title: str, sentence: str, line: str) -> Mistake:
    search = Search(moves=tuple(each for each in MOVES if MOVE_NAMES[each] != move))
    pseudocode = with_fault(EACH_MOVE, line)
    return Mistake(f"missing-{move}", title, sentence, search, pseudocode, models.lacks_moves(search))


CLASSIC_MISTAKES = (
    Mistake(
        "stack",
        tr_later("A stack for the queue"),
        tr_later("The search is depth-first: it goes on from the newest cell, so its route can be too long."),
        Search(Container.STACK),
        with_fault(TAKE, tr_later("take the newest cell, as from a stack")),
        is_right_on=lambda case: case.minutes == 1,
    ),
    Mistake(
        "recursion",
        tr_later("Recursive depth-first search"),
        tr_later("The search is depth-first: it follows one way to its end, so its route can be too long."),
        Search(Container.CALL_STACK),
        RECURSIVE,
        is_right_on=lambda case: False,
    ),
    Mistake(
        "late-marking",
        tr_later("Marking cells late"),
        tr_later("Cells are marked only when they leave the queue, so they join it again and again."),
        Search(marks_late=True),
        with_fault(MARK, tr_later("leave it unmarked until it is taken")),
        models.marks_late,
    ),
    _missing(
        "north",
        tr_later("No move north"),
        tr_later("The search never moves north."),
        tr_later("for each move but north:"),
    ),
    _missing(
        "south",
        tr_later("No move south"),
        tr_later("The search never moves south."),
        tr_later("for each move but south:"),
    ),
    _missing(
        "east",
        tr_later("No move east"),
        tr_later("The search never moves east."),
        tr_later("for each move but east:"),
    ),
    _missing(
        "west",
        tr_later("No move west"),
        tr_later("The search never moves west."),
        tr_later("for each move but west:"),
    ),
    _missing(
        "up",
        tr_later("No move up"),
        tr_later("The search never moves up."),
        tr_later("for each move but up:"),
    ),
    _missing(
        "down",
        tr_later("No move down"),
        tr_later("The search never moves down."),
        tr_later("for each move but down:"),
    ),
    Mistake(
        "diagonal",
        tr_later("Diagonal moves"),
        tr_later("The search also moves diagonally."),
        Search(moves=(*MOVES, (0, -1, -1), (0, -1, 1), (0, 1, -1), (0, 1, 1))),
        with_fault(EACH_MOVE, tr_later("for each of the six moves, and the diagonals:")),
    ),
)
"""Those for a lesson. The example "Wrong Searches" shows each of them."""

MISTAKES = (
    *CLASSIC_MISTAKES,
    Mistake(
        "greedy",
        tr_later("Heading for E"),
        tr_later("The search heads for E greedily, so its route can be too long."),
        Search(Container.NEAREST_FIRST),
        with_fault(TAKE, tr_later("take the cell that is nearest to E")),
        is_right_on=lambda case: not case.dungeon.walls.any(),
    ),
    Mistake(
        "exit-as-wall",
        tr_later("E taken for a wall"),
        tr_later("The search never finds E, as when only a dot counts as open."),
        Search(cells=models.open_but_exit),
        with_fault(TEST, tr_later("if it leads to an unmarked dot:")),
    ),
    Mistake(
        "swapped-sides",
        tr_later("Rows and columns mixed up"),
        tr_later("Rows are checked against the number of columns, and columns against the number of rows."),
        Search(cells=models.within_swapped_sides),
        with_fault(TEST, tr_later("if it is open, unmarked, row < C and column < R:")),
    ),
    Mistake(
        "wrapping",
        tr_later("Wrapping at an edge"),
        tr_later("A move off the edge wraps round to the far side, as index -1 does in Python."),
        Search(edge=models.wrap),
        with_fault(TEST, tr_later("if it is open and unmarked, even at index -1:")),
    ),
    Mistake(
        "row-leak",
        tr_later("Leaking into another row"),
        tr_later("A move off the end of a row leads into another row."),
        Search(edge=models.leak_into_row),
        with_fault(TEST, tr_later("if it is open and unmarked, even past the row's end:")),
    ),
    Mistake(
        "level-leak",
        tr_later("Leaking into another level"),
        tr_later("A move off the first or last row leads into another level."),
        Search(edge=models.leak_into_level),
        with_fault(TEST, tr_later("if it is open and unmarked, even past the level's end:")),
    ),
    Mistake(
        "shared-grid",
        tr_later("Levels that share their walls"),
        tr_later("Every level has the walls of the last one, as when Python's [[…]] * L repeats one list."),
        Search(cells=models.open_in_last_level),
        with_fault(TEST, tr_later("if it is unmarked, and open on the last level:")),
    ),
    Mistake(
        "shared-marks",
        tr_later("Levels that share their marks"),
        tr_later(
            "The search never changes level, as when it lacks the moves up and down, "
            "or when Python's [[…]] * L gives all levels one list of marks."
        ),
        Search(moves=tuple(move for move in MOVES if not move[0])),
        with_fault(MARK, tr_later("mark that row and column on every level")),
    ),
    Mistake(
        "shared-row-marks",
        tr_later("Rows that share their marks"),
        tr_later("The search never leaves its row, as when Python's [[…] * C] * R repeats one row of marks."),
        Search(moves=tuple(move for move in MOVES if move[2])),
        with_fault(MARK, tr_later("mark that column in every row")),
    ),
    Mistake(
        "stale-marks",
        tr_later("Marks left over"),
        tr_later("The marks of one dungeon are still there for the next."),
        model=models.stale_marks,
    ),
    Mistake(
        "stale-grid",
        tr_later("A grid left over"),
        tr_later("The search walks outside the dungeon, through open cells that an earlier one left there."),
        model=models.stale_grid,
    ),
    Mistake(
        "counting-cells",
        tr_later("Counting cells"),
        tr_later("Every answer is 1 too high, as when the route's cells are counted and not its moves."),
        model=models.miscounts(lambda minutes: minutes + 1),
    ),
    Mistake(
        "small-counter",
        tr_later("Minutes in a byte"),
        tr_later("The minutes are kept in a byte, which overflows at 256."),
        model=models.miscounts(lambda minutes: minutes % 256),
    ),
    Mistake(
        "small-infinity",
        tr_later("A small infinity"),
        tr_later("A long route is taken for none, as when the value that stands for infinity is too small."),
        model=models.miscounts(lambda minutes: minutes if minutes < 5000 else None),
    ),
    Mistake(
        "one-row",
        tr_later("No levels of one row"),
        tr_later("The program crashes when a level has only one row."),
        model=models.crashes(lambda case: case.dungeon.shape[1] == 1),
    ),
    Mistake(
        "small-array",
        tr_later("Small arrays"),
        tr_later("The program crashes on a side of 30, as when an array has no room for a border or a NUL."),
        model=models.crashes(lambda case: max(case.dungeon.shape) >= JUDGE_SIDE),
    ),
    Mistake(
        "small-queue",
        tr_later("A small queue"),
        tr_later("The program crashes when the search reaches many cells, as when its queue is too small."),
        model=models.crashes(lambda case: case.queued > 10_000),
    ),
    Mistake(
        "deep-recursion",
        tr_later("Deep recursion"),
        tr_later("The program crashes on a long route, as when recursion goes too deep."),
        model=models.crashes(lambda case: case.last_minute >= 1000),
    ),
)
