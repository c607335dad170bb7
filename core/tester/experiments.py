"""The hints that come from running a failing program on changed input. They need no model of its code."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.limits import JUDGE_SIDE
from dungeon_studio.core.progress import Progress
from dungeon_studio.core.tester.inputs import FEW_CELLS, small_tests
from dungeon_studio.core.tester.runner import Limit
from dungeon_studio.core.tester.trial import Trial, try_program
from dungeon_studio.core.text.reader import loads
from dungeon_studio.core.text.writer import encode
from dungeon_studio.core.translation import tr

MAX_ENDLESS_CELLS = 16
"""So few cells that even trying every route takes no time."""
SECONDS_TO_START = 2.0
"""Any program starts in this time, even on a JVM."""


@dataclass(frozen=True)
class Experiments:
    """Runs of the program that failed on `shrunk`. Each method yields its hint if they bear it out."""

    shrunk: Trial
    progress: Progress

    def blank_lines(self) -> Iterator[str]:
        """The program is right once the blank lines are taken out: all, or those after each last level."""
        if not self.shrunk.ran_away and any(
            self._is_right(self.shrunk.dungeons, blank) and self._is_right(small_tests(), blank)
            for blank in (rb"(?m)^\n", rb"(?m)^\n(?=\d)")
        ):
            yield tr("The program does not skip the blank line after each level. Without those it is right.")

    def endless_loop(self) -> Iterator[str]:
        """The program is stopped on a tiny input, and not because it is slow to start."""
        ending, program = self.shrunk.run.ending, self.shrunk.program
        if ending not in (Limit.TIME, Limit.OUTPUT) or self.shrunk.cells > MAX_ENDLESS_CELLS:
            return
        if ending is Limit.TIME and program.time_limit < SECONDS_TO_START:
            hurried = replace(program, time_limit=program.time_limit / 2)
            if try_program(hurried, [], self.progress).ran_away:
                return
        yield tr(
            "The program does not finish even on an input of {count} cells, as in an endless loop.",
            count=self.shrunk.cells,
        )

    def trapped_answers(self) -> Iterator[str]:
        """The program is right whenever there is a route, and has a habit when there is none."""
        if self.shrunk.run.ending != 0 or None not in self.shrunk.minutes:
            return
        # A trapped dungeon comes first, where nothing can be left over.
        trial = try_program(self.shrunk.program, [*loads("1 1 3\nS#E\n"), *small_tests()], self.progress)
        stated, right = trial.stated, trial.minutes
        answers_all = len(stated) == len(right) and all(
            minutes in (None, said) for minutes, said in zip(right, stated, strict=True)
        )
        if answers_all and all(stated[at] == stated[at - 1] for at in range(1, len(right)) if not right[at]):
            yield tr("When there is no route, the program repeats the answer of the dungeon before.")
        elif None not in stated and (answers_all or stated == [minutes for minutes in right if minutes]):
            yield tr("The program never prints Trapped!, even when there is no route.")

    def left_over_state(self) -> Iterator[str]:
        """Two dungeons fail only together. For a time limit, that would prove nothing."""
        dungeons = self.shrunk.dungeons
        if len(dungeons) == 2 and not self.shrunk.ran_away and all(self._is_right([d]) for d in dungeons):
            yield tr(
                "Each dungeon alone is right: the first leaves something behind, or the second is misread."
            )

    def swapped_sides(self) -> Iterator[str]:
        """The program is right once the levels of the failing input, and of the tests, are made square."""
        if self.shrunk.ran_away or self.shrunk.cells > FEW_CELLS:
            return
        squares = [_squared(each) for each in small_tests() if max(each.shape) < JUDGE_SIDE]
        if self._is_right(list(map(_squared, self.shrunk.dungeons))) and self._is_right(squares):
            yield tr("The program is right when rows and columns are equally many, as when it mixes them up.")

    def _is_right(self, dungeons: Sequence[Dungeon], without: bytes = b"") -> bool:
        """Whether the program is accepted on these dungeons, with `without` cut from their text."""
        text = re.sub(without, b"", b"".join(encode(dungeons)))
        return try_program(self.shrunk.program, dungeons, self.progress, [text]).is_accepted


def _squared(dungeon: Dungeon) -> Dungeon:
    """The dungeon with its last row or column repeated. New walls would hide the faults at an edge."""
    _, rows, columns = dungeon.shape
    side = max(rows, columns)
    walls = np.pad(dungeon.walls, [(0, 0), (0, side - rows), (0, side - columns)], mode="edge")
    return Dungeon.from_walls(walls, dungeon.start, dungeon.exit)
