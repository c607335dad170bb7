"""Rates test data by the known mistakes that it exposes."""

from collections.abc import Sequence
from typing import NamedTuple

from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.mistakes.models import Case
from dungeon_studio.core.mistakes.search import MAX_SIMULATED_CELLS
from dungeon_studio.core.mistakes.table import MISTAKES, Mistake
from dungeon_studio.core.progress import Progress, no_progress, stages, sub_progress


class Location(NamedTuple):
    """Where a dungeon is in the test data: the index of its file, and its index in that file."""

    file: int
    dungeon: int


def strength(
    files: Sequence[Sequence[Dungeon]], progress: Progress = no_progress
) -> dict[Mistake, Location | None]:
    """For each known mistake, the first dungeon that exposes it. Each file is one run of the wrong program.

    Dungeons that are unfinished, or have more than MAX_SIMULATED_CELLS, are passed over.
    """
    caught: dict[Mistake, Location | None] = dict.fromkeys(MISTAKES)
    for file, (dungeons, in_file) in enumerate(stages(files, progress)):
        usable = [
            index
            for index, each in enumerate(dungeons)
            if each.size <= MAX_SIMULATED_CELLS and not each.missing
        ]
        cases = [Case.of(dungeons[index]) for index, _ in stages(usable, sub_progress(in_file, 0, 0.05))]
        left = [mistake for mistake in MISTAKES if caught[mistake] is None]
        for mistake, stage in stages(left, sub_progress(in_file, 0.05, 1)):
            if (index := first_exposing(mistake, cases, stage)) is not None:
                caught[mistake] = Location(file, usable[index])
    return caught


def first_exposing(mistake: Mistake, cases: Sequence[Case], progress: Progress = no_progress) -> int | None:
    """The index of the first case that a program with this mistake fails."""
    for index, (case, answer) in enumerate(zip(cases, mistake.answers(cases), strict=True)):
        if answer != case.minutes:
            return index
        progress(index / len(cases))
    return None
