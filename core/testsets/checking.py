"""Checks an input file together with its answer files."""

from collections.abc import Mapping
from enum import Enum
from typing import NamedTuple

from dungeon_studio.core.limits import JUDGE_SIDE
from dungeon_studio.core.progress import Progress, no_progress, sub_progress
from dungeon_studio.core.testsets.answers import wrong_answers
from dungeon_studio.core.testsets.reading import TestSet
from dungeon_studio.core.text.check import Finding, findings_of
from dungeon_studio.core.text.errors import FormatError
from dungeon_studio.core.text.reader import read
from dungeon_studio.core.translation import tr, tr_later


class State(Enum):
    """How fit a test is for a judge. The value is its label."""

    READY = tr_later("Ready")
    FAULTY = tr_later("Faulty")
    ANSWER_MISSING = tr_later("Answer missing")
    ANSWER_WRONG = tr_later("Answer wrong")


class CheckResult(NamedTuple):
    """The state of a test, and the findings behind it. All are placed in the input file."""

    state: State
    findings: list[Finding]


def check_test(
    data: bytes,
    answers: Mapping[str, bytes],
    in_set: bool,
    max_side: int = JUDGE_SIDE,
    progress: Progress = no_progress,
) -> CheckResult:
    """Check an input and its answers. Raises FormatError if the input cannot be read at all.

    In a set, a missing or wrong answer file is a fault. Beside a lone file, a wrong one is only a remark.
    """
    reading = read(data, sub_progress(progress, 0, 0.3), strict=True)
    findings = findings_of(data, reading, max_side, sub_progress(progress, 0.3, 0.4))
    is_faulty = any(finding.is_fault for finding in findings)
    wrong = wrong_answers(answers, reading.dungeons, sub_progress(progress, 0.4, 1))
    for name, difference in wrong.items():
        fields = {"name": name, "expected": difference.expected, "actual": difference.actual}
        message = tr("the answer file {name} is wrong: expected “{expected}”, found “{actual}”", **fields)
        index = difference.index if reading.dungeons else None
        findings.append(
            Finding(1 if index is None else reading.header_lines[index], 1, message, index, in_set)
        )
    if in_set and not answers:
        findings.append(Finding(1, 1, tr("there is no answer file (.out or .ans)")))
    if is_faulty:
        return CheckResult(State.FAULTY, findings)
    if wrong:
        return CheckResult(State.ANSWER_WRONG, findings)
    return CheckResult(State.READY if answers else State.ANSWER_MISSING, findings)


def state_of(tests: TestSet, name: str, progress: Progress = no_progress) -> State:
    """The state of one input of a set. One that cannot be read is faulty."""
    try:
        return check_test(tests.read(name), tests.answers(name), in_set=True, progress=progress).state
    except (FormatError, OSError):
        return State.FAULTY
