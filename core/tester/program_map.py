"""A program's map: its own minutes to every open cell of a dungeon, found by putting E on each in turn."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from dungeon_studio.core.dungeon import Cell, Dungeon
from dungeon_studio.core.mistakes.models import Answer, BadLine, NoAnswer
from dungeon_studio.core.progress import Progress
from dungeon_studio.core.search.bfs import SearchResult, search
from dungeon_studio.core.search.narration import cell_text
from dungeon_studio.core.search.route import MOVE_NAMES
from dungeon_studio.core.tester.asking import ask
from dungeon_studio.core.tester.runner import Program
from dungeon_studio.core.translation import tr, tr_count

MAX_MAP_CELLS = 1000
TEXT_WIDTH = 100
_SIGNS: dict[Answer, str] = {None: "-", NoAnswer.CRASH: "x", BadLine.MISSING: "x"}


def with_each_exit(dungeon: Dungeon) -> dict[Cell, Dungeon]:
    """For each open cell but S, the dungeon with E on that cell."""
    cells = zip(*np.argwhere(~dungeon.walls).T.tolist(), strict=True)
    return {cell: replace(dungeon, exit=cell) for cell in cells if cell != dungeon.start}


@dataclass(frozen=True, eq=False)
class ProgramMap:
    dungeon: Dungeon
    """The dungeon, which has S and no E."""
    stated: dict[Cell, Answer]

    @classmethod
    def of(cls, program: Program, dungeon: Dungeon, progress: Progress) -> "ProgramMap":
        """Ask the program. Raises Unanswered."""
        questions = list(with_each_exit(dungeon).values())
        return cls.from_answers(dungeon, ask(program, questions, progress, len(questions)).alone)

    @classmethod
    def from_answers(cls, dungeon: Dungeon, answers: dict[Dungeon, Answer]) -> "ProgramMap":
        stated = {cell: answers[each] for cell, each in with_each_exit(dungeon).items()}
        return cls(replace(dungeon, exit=None), stated)

    @cached_property
    def truth(self) -> SearchResult:
        assert self.dungeon.start is not None
        return search(self.dungeon, self.dungeon.start, None)

    @cached_property
    def wrong(self) -> list[Cell]:
        """The cells where the program differs from the truth, in the order of the true search."""
        truth = self.truth
        cells = [cell for cell, answer in self.stated.items() if answer != truth.distance(cell)]
        return sorted(cells, key=lambda cell: truth.rank[cell] if truth.reached(cell) else self.dungeon.size)

    @property
    def before_first_wrong(self) -> Cell | None:
        """The cell from which the true search moves to the first wrong one; None if it never gets there."""
        path = self.truth.path_to(self.wrong[0]) if self.wrong else None
        return None if path is None else tuple(path[-2].tolist())

    def sign(self, cell: Cell) -> str:
        """What the program says of a cell, in brief: its minutes, - for Trapped!, or x for no answer."""
        return _SIGNS.get(answer := self.stated[cell], str(answer))

    def sentence(self, index_base: int = 1) -> str:
        """A sentence on the first wrong cell and the move that leads to it."""
        if not self.wrong:
            return tr("The program is right on every cell of this dungeon.")
        cell, before, said = self.wrong[0], self.before_first_wrong, self._said(self.stated[self.wrong[0]])
        place = cell_text(cell, index_base)
        if before is None:
            return tr("S cannot reach {cell}, but the program gives {said}.", cell=place, said=said)
        return tr(
            "The first wrong cell is {cell}, one move {move} from {before}. "
            "It takes {right}, but the program gives {said}.",
            cell=place,
            move=tr(MOVE_NAMES[tuple(np.subtract(cell, before).tolist())]),
            before="S" if before == self.dungeon.start else cell_text(before, index_base),
            right=self._said(self.truth.distance(cell)),
            said=said,
        )

    @property
    def text(self) -> str:
        """The map as lines of text, with as many levels side by side as fit."""
        (levels, rows, columns), wrong = self.dungeon.shape, set(self.wrong)
        signs = {cell: self.sign(cell) for cell in self.stated} | {self.dungeon.start: "S"}
        width = max(2, *map(len, signs.values()))

        def row_text(level: int, row: int) -> str:
            cells = ((level, row, column) for column in range(columns))
            return "".join(
                f"{signs.get(each, '##'):>{width}}{'*' if each in wrong else ' '} " for each in cells
            )

        across = max(1, TEXT_WIDTH // (len(row_text(0, 0)) + 3))
        blocks = (
            "\n".join("   ".join(row_text(each, row) for each in range(levels)[first:][:across]).rstrip()
                      for row in range(rows))
            for first in range(0, levels, across)
        )  # fmt: skip
        key = tr("The program's minutes from S, level by level; * is wrong, - is Trapped!, x is no answer:")
        return "\n".join([key, "\n\n".join(blocks), self.sentence()])

    @staticmethod
    def _said(answer: Answer) -> str:
        if isinstance(answer, int):
            return tr_count("{count} minute", "{count} minutes", answer)
        return "“Trapped!”" if answer is None else tr("no answer")
