"""Asks a program for its answers to many small dungeons, each as if it were the only one."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.mistakes.models import Answer, BadLine, NoAnswer
from dungeon_studio.core.progress import Progress, stages, sub_progress
from dungeon_studio.core.tester.compare import stated_answers
from dungeon_studio.core.tester.runner import Limit, Program, Run, run
from dungeon_studio.core.text.writer import encode

SAMPLES = 5
MAX_UNANSWERED = 8
"""The number of first dungeons that may all go unanswered, before the asking is given up."""

_ANSWER_LINE = re.compile(r"(?im)^.*(?:escap|trap).*$")


class Unanswered(Exception):
    """The program hung, or answered nothing, so it is asked no further."""


class Replies(NamedTuple):
    alone: dict[Dungeon, Answer]
    """What the program answers to each dungeon when no other comes before it."""
    together: dict[Dungeon, Answer]
    """What it answers to all of them in one file, if that depends on their order; else empty."""


def ask(program: Program, dungeons: Sequence[Dungeon], progress: Progress, most_runs: int) -> Replies:
    """Ask in one run, if a run in the opposite order agrees, and so do a few alone. Raises Unanswered.

    Otherwise the program keeps state, crashes or stops early, and the first `most_runs` get a run each.
    """
    forward, backward = (
        _answers_in(run(program, encode(order), stage))
        for order, stage in stages([dungeons, dungeons[::-1]], sub_progress(progress, 0, 0.2))
    )
    is_whole = len(forward) == len(backward) == len(dungeons)
    together = dict(zip(dungeons, forward, strict=True)) if is_whole else {}
    if is_whole and forward == backward[::-1]:
        samples = stages(dungeons[:: len(dungeons) // SAMPLES + 1], sub_progress(progress, 0.2, 0.2))
        if all(ask_alone(program, each, stage) == together[each] for each, stage in samples):
            return Replies(together, {})
    alone: dict[Dungeon, Answer] = {}
    for dungeon, stage in stages(dungeons[:most_runs], sub_progress(progress, 0.2, 1)):
        alone[dungeon] = ask_alone(program, dungeon, stage)
        if len(alone) == MAX_UNANSWERED and set(alone.values()) <= {NoAnswer.CRASH, BadLine.MISSING}:
            raise Unanswered
    return Replies(alone, together)


def ask_alone(program: Program, dungeon: Dungeon, progress: Progress) -> Answer:
    """The program's answer to a file of this one dungeon. Raises Unanswered if it hangs."""
    outcome = run(program, encode([dungeon]), progress)
    if isinstance(outcome.ending, Limit):
        raise Unanswered
    return next(iter(_answers_in(outcome)), NoAnswer.CRASH if outcome.ending else BadLine.MISSING)


def _answers_in(outcome: Run) -> list[Answer]:
    """The answers in a run's output, whatever their wording, and whatever else it prints."""
    stated = stated_answers("\n".join(_ANSWER_LINE.findall(outcome.output)))
    return [BadLine.MISSING if isinstance(each, str) else each for each in stated]
