"""The pseudocode of the true search and of the wrong ones, which is shown beside them as they run."""

from typing import NamedTuple

from dungeon_studio.core.dungeon import Cell
from dungeon_studio.core.search.route import MOVE_NAMES
from dungeon_studio.core.translation import tr, tr_later, tr_list


class CodeLine(NamedTuple):
    indent: int
    text: str
    """The line in English, to be translated when shown. `{moves}` stands for the names of the moves."""


class Pseudocode(NamedTuple):
    lines: tuple[CodeLine, ...]
    faulty_line: int | None = None
    """The index of the line that holds the mistake, if one does."""
    moves: tuple[Cell, ...] = tuple(MOVE_NAMES)
    """The six moves, in the order in which the search tries them."""

    def shown_lines(self) -> list[CodeLine]:
        """The lines as the user reads them.

        >>> BREADTH_FIRST.shown_lines()[EACH_MOVE].text
        'for north, south, east, west, up, down:'
        """
        moves = tr_list(tr(MOVE_NAMES[move]) for move in self.moves)
        return [CodeLine(indent, tr(text, moves=moves)) for indent, text in self.lines]


class Stages(NamedTuple):
    """For each stage of a search, the index of the line of pseudocode to highlight."""

    start: int
    take: int
    add: int
    found: int
    trapped: int


BREADTH_FIRST = Pseudocode(
    (
        CodeLine(0, tr_later("mark S, and add it to the queue")),
        CodeLine(0, tr_later("while the queue is not empty:")),
        CodeLine(1, tr_later("take the oldest cell")),
        CodeLine(1, tr_later("for {moves}:")),
        CodeLine(2, tr_later("if it leads to an open, unmarked cell:")),
        CodeLine(3, tr_later("mark that cell")),
        CodeLine(3, tr_later("add it, one minute later")),
        CodeLine(1, tr_later("if E was added: answer its minutes")),
        CodeLine(0, tr_later("answer Trapped!")),
    )
)
START, LOOP, TAKE, EACH_MOVE, TEST, MARK, ADD, FOUND, TRAPPED = range(len(BREADTH_FIRST.lines))
LOOP_STAGES = Stages(START, TAKE, ADD, FOUND, TRAPPED)

RECURSIVE = Pseudocode(
    (
        CodeLine(0, tr_later("visit(cell, minutes):")),
        CodeLine(1, tr_later("mark the cell")),
        CodeLine(1, tr_later("if it is E: answer minutes")),
        CodeLine(1, tr_later("for {moves}:")),
        CodeLine(2, tr_later("if it leads to an open, unmarked cell:")),
        CodeLine(3, tr_later("visit(that cell, minutes + 1) at once")),
        CodeLine(0, tr_later("visit(S, 0)")),
        CodeLine(0, tr_later("answer Trapped!")),
    ),
    faulty_line=5,
)
RECURSIVE_STAGES = Stages(start=6, take=3, add=5, found=2, trapped=7)


def with_fault(index: int, text: str) -> Pseudocode:
    """The pseudocode of breadth-first search, with line `index` replaced by `text` and marked as faulty."""
    lines = list(BREADTH_FIRST.lines)
    lines[index] = CodeLine(lines[index].indent, text)
    return Pseudocode(tuple(lines), index)
