"""One run of a program on some dungeons, and its verdict."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.progress import Progress, no_progress, sub_progress
from dungeon_studio.core.search.solution import minutes_of
from dungeon_studio.core.tester.compare import (
    Difference,
    StatedAnswer,
    Verdict,
    first_difference,
    stated_answers,
)
from dungeon_studio.core.tester.runner import MAX_OUTPUT, Limit, Program, Run, run
from dungeon_studio.core.text.writer import encode

MAX_ANSWER_BYTES = 64


@dataclass(frozen=True)
class Trial:
    """A run on known dungeons, compared with their answers."""

    program: Program
    dungeons: Sequence[Dungeon]
    minutes: list[int | None]
    """The right answers."""
    run: Run
    difference: Difference | None

    @property
    def verdict(self) -> Verdict:
        if self.run.ending is Limit.TIME:
            return Verdict.TIME_LIMIT
        if self.run.ending is Limit.OUTPUT:
            return Verdict.WRONG_ANSWER
        if self.run.ending != 0:
            return Verdict.RUNTIME_ERROR
        return self.difference.verdict if self.difference else Verdict.ACCEPTED

    @property
    def is_accepted(self) -> bool:
        return self.verdict is Verdict.ACCEPTED

    @cached_property
    def stated(self) -> list[StatedAnswer]:
        """The answers parsed from the program's output: one for each dungeon, and at most one more."""
        return stated_answers(self.run.output, len(self.dungeons) + 1)

    @property
    def cells(self) -> int:
        return sum(dungeon.size for dungeon in self.dungeons)

    @property
    def ran_away(self) -> bool:
        """Whether the program ran out of time or memory. An endless queue can hit either limit first."""
        return self.run.ending in (Limit.TIME, Limit.MEMORY)

    def fails_like(self, other: "Trial") -> bool:
        endings = {self.run.ending, other.run.ending}
        if endings == {Limit.TIME, Limit.MEMORY}:
            return True
        return self.verdict is other.verdict and (len(endings) == 1 or endings == {0, Limit.OUTPUT})


def try_program(
    program: Program,
    dungeons: Sequence[Dungeon],
    progress: Progress = no_progress,
    text: Iterable[bytes] = (),
) -> Trial:
    """Run the program on the dungeons, which it gets as `text` or else in the canonical form."""
    minutes = list(minutes_of(dungeons, sub_progress(progress, 0, 0.3)))
    text = text or encode(dungeons, "\n", sub_progress(progress, 0.3, 0.4))
    max_output = max(MAX_OUTPUT, MAX_ANSWER_BYTES * len(dungeons))
    outcome = run(program, text, sub_progress(progress, 0.4, 1), max_output)
    return Trial(program, dungeons, minutes, outcome, first_difference(minutes, outcome.output))
