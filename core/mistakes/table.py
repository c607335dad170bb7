"""The table of known mistakes."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial

from dungeon_studio.core.limits import JUDGE_SIDE
from dungeon_studio.core.mistakes import left_over, models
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
from dungeon_studio.core.mistakes.search import Container, Search
from dungeon_studio.core.search.kernels import MOVES
from dungeon_studio.core.search.route import MOVE_NAMES
from dungeon_studio.core.translation import tr_later


@dataclass(frozen=True)
class Mistake:
    """A mistake that solutions are known to make, with a way to work out such a program's answers."""

    name: str
    """The mistake's identifier in the JSON output of `strength`. Scripts rely on it, so it never changes."""
    title: str
    """The mistake in a few words, for someone who makes test data and has not seen the program."""
    sentence: str
    """The hint for a student. It must be true of any program that gives this mistake's answers."""
    search: Search = field(default_factory=Search)
    pseudocode: Pseudocode | None = None
    """The wrong search as pseudocode. A mistake without any cannot be played beside the true search."""
    model: Model | None = None
    """A function that predicts the program's answers. If None, they come from running `search`."""
    is_right_on: Callable[[Case], bool] | None = None
    """Set only if the answer depends on the order of the moves: tells if every order gets a case right."""

    def answers(self, cases: Iterable[Case]) -> Iterator[Answer]:
        """What a program with this mistake answers to the dungeons of one file."""
        return self.model(cases) if self.model else (self.search.minutes(case.dungeon) for case in cases)


def _missing(move: str, title: str, sentence: str, line: str) -> Mistake:
    search = Search(moves=tuple(each for each in MOVES if MOVE_NAMES[each] != move))
    pseudocode = with_fault(EACH_MOVE, line)
    return Mistake(f"missing-{move}", title, sentence, search, pseudocode, models.lacks_moves(search))


def _outside(move: str, title: str, sentence: str) -> Mistake:
    (step,) = [each for each in MOVES if MOVE_NAMES[each] == move]
    return Mistake(f"outside-{move}", title, sentence, model=models.walks_outside(step))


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
"""The common mistakes that are worth showing in a lesson. The example "Wrong Searches" shows each."""

MISTAKES = (
    *CLASSIC_MISTAKES,
    Mistake(
        "greedy",
        tr_later("Greedy search towards E"),
        tr_later("The search heads for E greedily, so its route can be too long."),
        Search(Container.NEAREST_FIRST),
        with_fault(TAKE, tr_later("take the cell that is nearest to E")),
        is_right_on=lambda case: not case.dungeon.walls.any(),
    ),
    Mistake(
        "exit-as-wall",
        tr_later("E taken for a wall"),
        tr_later(
            "The search never finds E, even next to S, as when it does not start, or E counts as a wall."
        ),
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
        "rows-cut-off",
        tr_later("Reaching only C of the R rows"),
        tr_later("Rows are checked against the number of columns."),
        model=models.checks_against(axis=1, other_axis=2),
    ),
    Mistake(
        "columns-cut-off",
        tr_later("Reaching only R of the C columns"),
        tr_later("Columns are checked against the number of rows."),
        model=models.checks_against(axis=2, other_axis=1),
    ),
    Mistake(
        "overlooked-start",
        tr_later("Looking for S in only R of the C columns"),
        tr_later("No route is found when S is far to the east, as when a loop over the columns runs to R."),
        model=models.overlooks_start,
    ),
    _outside(
        "north",
        tr_later("Walking outside, north of the first row"),
        tr_later("The search walks outside the dungeon, north of the first row."),
    ),
    _outside(
        "south",
        tr_later("Walking outside, south of the last row"),
        tr_later("The search walks outside the dungeon, south of the last row."),
    ),
    _outside(
        "east",
        tr_later("Walking outside, east of the last column"),
        tr_later("The search walks outside the dungeon, east of the last column."),
    ),
    _outside(
        "west",
        tr_later("Walking outside, west of the first column"),
        tr_later("The search walks outside the dungeon, west of the first column."),
    ),
    _outside(
        "up",
        tr_later("Walking outside, above the first level"),
        tr_later("The search walks outside the dungeon, above the first level."),
    ),
    _outside(
        "down",
        tr_later("Walking outside, below the last level"),
        tr_later("The search walks outside the dungeon, below the last level."),
    ),
    Mistake(
        "wrapping",
        tr_later("Wrapping round to the far edge"),
        tr_later("A move off the edge wraps round to the far side, as index -1 does in Python."),
        Search(edge=models.wrap),
        with_fault(TEST, tr_later("if it is open and unmarked, even at index -1:")),
    ),
    Mistake(
        "row-leak",
        tr_later("Walking off a row into another"),
        tr_later("A move off the end of a row leads into another row."),
        Search(edge=models.leak_into_row),
        with_fault(TEST, tr_later("if it is open and unmarked, even past the row's end:")),
    ),
    Mistake(
        "level-leak",
        tr_later("Walking off a level into another"),
        tr_later("A move off the first or last row leads into another level."),
        Search(edge=models.leak_into_level),
        with_fault(TEST, tr_later("if it is open and unmarked, even past the level's end:")),
    ),
    Mistake(
        "shared-grid",
        tr_later("One grid shared by all levels"),
        tr_later("Every level has the walls of the last one, as when Python's [[…]] * L repeats one list."),
        Search(cells=models.open_in_last_level),
        with_fault(TEST, tr_later("if it is unmarked, and open on the last level:")),
    ),
    Mistake(
        "shared-marks",
        tr_later("Visited marks shared by all levels"),
        tr_later(
            "The search never changes level, as when it lacks the moves up and down, "
            "or when Python's [[…]] * L gives all levels one list of marks."
        ),
        Search(moves=tuple(move for move in MOVES if not move[0])),
        with_fault(MARK, tr_later("mark that row and column on every level")),
    ),
    Mistake(
        "shared-row-marks",
        tr_later("Visited marks shared by all rows"),
        tr_later("The search never leaves its row, as when Python's [[…] * C] * R repeats one row of marks."),
        Search(moves=tuple(move for move in MOVES if move[2])),
        with_fault(MARK, tr_later("mark that column in every row")),
    ),
    Mistake(
        "stale-marks",
        tr_later("Visited marks not cleared between dungeons"),
        tr_later("The marks of one dungeon are still there for the next."),
        model=left_over.stale_marks,
    ),
    Mistake(
        "stale-grid",
        tr_later("Grid not cleared between dungeons"),
        tr_later("The search walks outside the dungeon, through open cells that an earlier one left there."),
        model=left_over.stale_grid,
    ),
    Mistake(
        "stale-unvisited",
        tr_later("Unvisited cells left open between dungeons"),
        tr_later("The search walks outside the dungeon, through open cells that an earlier one left there."),
        model=partial(left_over.stale_grid, walls_in_visited=True),
    ),
    Mistake(
        "stale-queue",
        tr_later("Queue not emptied between dungeons"),
        tr_later("Cells that one dungeon leaves in the queue are still there for the next."),
        model=left_over.stale_queue,
    ),
    Mistake(
        "queue-overrun",
        tr_later("Taking an old cell from an empty queue"),
        tr_later("The search goes on from an earlier dungeon's cell, as when it loops while head <= tail."),
        model=left_over.queue_overrun,
    ),
    Mistake(
        "queue-overrun-until-taken",
        tr_later("Taking an old cell from an empty queue, until E is taken"),
        tr_later("The search goes on from an earlier dungeon's cell, as when it loops while head <= tail."),
        model=partial(left_over.queue_overrun, until_taken=True),
    ),
    Mistake(
        "stale-answer",
        tr_later("Answer not reset between dungeons"),
        tr_later("When there is no route, the program repeats the answer of the dungeon before."),
        model=left_over.stale_answer,
    ),
    Mistake(
        "never-trapped",
        tr_later("Never printing Trapped!"),
        tr_later("The program never prints Trapped!, even when there is no route."),
        model=models.never_trapped,
    ),
    Mistake(
        "first-only",
        tr_later("Stopping after the first dungeon"),
        tr_later("The program answers only the first dungeon. It must go on until 0 0 0."),
        model=models.stops_after(lambda case: True),
    ),
    Mistake(
        "stop-when-trapped",
        tr_later("Stopping after the first Trapped!"),
        tr_later("The program ends once it has been trapped. It must go on until 0 0 0."),
        model=models.stops_after(lambda case: case.minutes is None),
    ),
    Mistake(
        "stop-when-escaped",
        tr_later("Stopping after the first escape"),
        tr_later("The program ends once it has found an exit. It must go on until 0 0 0."),
        model=models.stops_after(lambda case: case.minutes is not None),
    ),
    Mistake(
        "one-minute",
        tr_later('Printing "1 minute." for an answer of 1'),
        tr_later("The judge wants exactly the expected line, one for each dungeon, and nothing else."),
        model=models.misspells_one_minute,
    ),
    Mistake(
        "counting-cells",
        tr_later("Every answer 1 too high"),
        tr_later("Every answer is 1 too high, as when the route's cells are counted and not its moves."),
        model=models.miscounts(lambda minutes: minutes + 1),
    ),
    Mistake(
        "small-counter",
        tr_later("Minutes that overflow above 255"),
        tr_later("The minutes are kept in a byte, which overflows at 256."),
        model=models.miscounts(lambda minutes: minutes % 256),
    ),
    Mistake(
        "small-infinity",
        tr_later("Giving up on a route of 5,000 minutes"),
        tr_later("A long route is taken for none, as when the value that stands for infinity is too small."),
        model=models.miscounts(lambda minutes: minutes if minutes < 5000 else None),
    ),
    Mistake(
        "one-row",
        tr_later("Crashing when a level has only one row"),
        tr_later("The program crashes when a level has only one row."),
        model=models.crashes(lambda case: case.dungeon.shape[1] == 1),
    ),
    Mistake(
        "small-array",
        tr_later("Arrays too small for a side of 30"),
        tr_later("The program crashes on a side of 30, as when an array has no room for a border or a NUL."),
        model=models.crashes(lambda case: max(case.dungeon.shape) >= JUDGE_SIDE),
    ),
    Mistake(
        "small-queue",
        tr_later("A queue with room for only 10,000 cells"),
        tr_later("The program crashes when the search reaches many cells, as when its queue is too small."),
        model=models.crashes(lambda case: case.queued > 10_000),
    ),
    Mistake(
        "deep-recursion",
        tr_later("Recursion too deep at 1,000 minutes"),
        tr_later("The program crashes on a long route, as when recursion goes too deep."),
        model=models.crashes(lambda case: case.last_minute >= 1000),
    ),
)
