"""A test of a solution, and its failure, as plain values that outlast the window they came from."""

from collections.abc import Sequence
from typing import NamedTuple

from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.mistakes.table import Mistake
from dungeon_studio.core.tester.command_line import Submission
from dungeon_studio.core.tester.inputs import Input


class Attempt(NamedTuple):
    """All that it takes to test a solution again."""

    solution: Submission
    input: Input
    time_limit: float


class Failure(NamedTuple):
    dungeons: Sequence[Dungeon]
    failing: int
    """An index into `dungeons`."""
    report: str
    attempt: Attempt | None = None
    """None for output that was pasted."""
    mistake: Mistake | None = None
    """One that can be watched on the failing dungeon."""
