"""Finds hints by running a failing program again on altered input, and seeing whether it then passes."""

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

MAX_ENDLESS_LOOP_CELLS = 16
"""The largest input on which a timeout is blamed on an endless loop: even brute force is instant on it."""
SECONDS_TO_START = 2.0
"""The longest that a program, even in Java, needs to start. A shorter limit may expire in start-up."""


@dataclass(frozen=True)
class Experiments:
    """Experiments on a failing program. Each method tests for one cause, and yields a hint if it fits.

    `shrunk` is the program's run on the smallest failing input that was found.
    """

    shrunk: Trial
    progress: Progress

    def blank_lines(self) -> Iterator[str]:
        """Yield a hint if the program passes once all blank lines, or those between dungeons, are removed."""
        if not self.shrunk.ran_away and any(
            self._is_right(self.shrunk.dungeons, blank) and self._is_right(small_tests(), blank)
            for blank in (rb"(?m)^\n", rb"(?m)^\n(?=\d)")
        ):
            yield tr("The program does not skip the blank line after each level. Without those it is right.")

    def endless_loop(self) -> Iterator[str]:
        """Yield a hint if the program does not finish on a tiny input, and slow start-up is not why."""
        ending, program = self.shrunk.run.ending, self.shrunk.program
        if ending not in (Limit.TIME, Limit.OUTPUT) or self.shrunk.cells > MAX_ENDLESS_LOOP_CELLS:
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
        """Yield a hint if, with no route, the program repeats its last answer or never prints Trapped!."""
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
        """Yield a hint if two dungeons pass alone but fail together, as when state is not reset.

        Running out of time or memory does not count, since two dungeons simply need more than one.
        """
        dungeons = self.shrunk.dungeons
        if len(dungeons) == 2 and not self.shrunk.ran_away and all(self._is_right([d]) for d in dungeons):
            yield tr(
                "Each dungeon alone is right: the first leaves something behind, or the second is misread."
            )

    def swapped_sides(self) -> Iterator[str]:
        """Yield a hint if the program passes once levels are square, as when it swaps rows and columns."""
        if self.shrunk.ran_away or self.shrunk.cells > FEW_CELLS:
            return
        squares = [_with_square_levels(each) for each in small_tests() if max(each.shape) < JUDGE_SIDE]
        if self._is_right(list(map(_with_square_levels, self.shrunk.dungeons))) and self._is_right(squares):
            yield tr("The program is right when rows and columns are equally many, as when it mixes them up.")

    def _is_right(self, dungeons: Sequence[Dungeon], without: bytes = b"") -> bool:
        """Whether the program passes these dungeons, once matches of the regex `without` are removed."""
        text = re.sub(without, b"", b"".join(encode(dungeons)))
        return try_program(self.shrunk.program, dungeons, self.progress, [text]).is_accepted


def _with_square_levels(dungeon: Dungeon) -> Dungeon:
    """The dungeon with its levels made square, by repeating the last row or column.

    Padding with walls instead would hide a program's faults at the edge.
    """
    _, rows, columns = dungeon.shape
    side = max(rows, columns)
    walls = np.pad(dungeon.walls, [(0, 0), (0, side - rows), (0, side - columns)], mode="edge")
    return Dungeon.from_walls(walls, dungeon.start, dungeon.exit)
