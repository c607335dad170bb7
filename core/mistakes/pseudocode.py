"""The searches in a few lines each, to be shown beside them."""

from typing import NamedTuple

from dungeon_studio.core.translation import tr_later


class Line(NamedTuple):
    indent: int
    text: str


class Pseudocode(NamedTuple):
    lines: tuple[Line, ...]
    faulty_line: int | None = None
    """An index into `lines`."""


class Stages(NamedTuple):
    """The line that runs at each stage of a search."""

    start: int
    take: int
    add: int
    found: int
    trapped: int


BREADTH_FIRST = Pseudocode(
    (
        Line(0, tr_later("mark S, and add it to the queue")),
        Line(0, tr_later("while the queue is not empty:")),
        Line(1, tr_later("take the oldest cell")),
        Line(1, tr_later("for each of the six moves:")),
        Line(2, tr_later("if it leads to an open, unmarked cell:")),
        Line(3, tr_later("mark that cell")),
        Line(3, tr_later("add it, one minute later")),
        Line(1, tr_later("if E was added: answer its minutes")),
        Line(0, tr_later("answer Trapped!")),
    )
)
START, LOOP, TAKE, EACH_MOVE, TEST, MARK, ADD, FOUND, TRAPPED = range(len(BREADTH_FIRST.lines))
LOOP_STAGES = Stages(START, TAKE, ADD, FOUND, TRAPPED)

RECURSIVE = Pseudocode(
    (
        Line(0, tr_later("visit(cell, minutes):")),
        Line(1, tr_later("mark the cell")),
        Line(1, tr_later("if it is E: answer minutes")),
        Line(1, tr_later("for each of the six moves:")),
        Line(2, tr_later("if it leads to an open, unmarked cell:")),
        Line(3, tr_later("visit(that cell, minutes + 1) at once")),
        Line(0, tr_later("visit(S, 0)")),
        Line(0, tr_later("answer Trapped!")),
    ),
    faulty_line=5,
)
RECURSIVE_STAGES = Stages(start=6, take=3, add=5, found=2, trapped=7)


def with_fault(index: int, text: str) -> Pseudocode:
    """Breadth-first search with one line replaced."""
    lines = list(BREADTH_FIRST.lines)
    lines[index] = Line(lines[index].indent, text)
    return Pseudocode(tuple(lines), index)
