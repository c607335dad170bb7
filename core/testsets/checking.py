"""Checks an input file together with its answer files."""

import posixpath
from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

from dungeon_studio.core.limits import JUDGE_SIDE
from dungeon_studio.core.progress import Progress, no_progress, sub_progress
from dungeon_studio.core.system_errors import cause_of
from dungeon_studio.core.testsets.answers import wrong_answers
from dungeon_studio.core.testsets.reading import TestSet
from dungeon_studio.core.text.check import Finding, findings_of
from dungeon_studio.core.text.errors import FormatError
from dungeon_studio.core.text.reader import Reading, read
from dungeon_studio.core.text.writer import encode
from dungeon_studio.core.translation import tr, tr_later


class Status(Enum):
    """The outcome of checking a test, which is an input file with its answers. The value is its label."""

    FINE = tr_later("No faults")
    FAULTY = tr_later("Faulty")
    ANSWER_MISSING = tr_later("Answer missing")
    ANSWER_WRONG = tr_later("Answer wrong")


class Cure(Enum):
    """An automatic fix for a test's files, which removes faults without changing its dungeons."""

    WRITE_ANSWER = auto()
    REWRITE_ANSWER = auto()
    TIDY_INPUT = auto()


class CheckResult(NamedTuple):
    """The result of checking a test: its status, the problems found, and the fixes that would help.

    Every finding's line is in the input file, even if the finding is about an answer file.
    """

    status: Status
    findings: list[Finding]
    cures: frozenset[Cure] = frozenset()


def check_test(
    data: bytes,
    answers: Mapping[str, bytes],
    *,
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
        fields = {
            "name": posixpath.basename(name),
            "expected": difference.expected,
            "actual": difference.actual,
        }
        message = tr("the answer file {name} is wrong: expected “{expected}”, found “{actual}”", **fields)
        index = difference.index if reading.dungeons else None
        findings.append(
            Finding(1 if index is None else reading.header_lines[index], 1, message, index, in_set)
        )
    if in_set and not answers:
        findings.append(Finding(1, 1, tr("there is no answer file")))
    newline = "\n" if in_set else reading.newline
    if newline != reading.newline:
        remark = tr("the lines end in CRLF, on which solutions that read with getchar fail")
        findings.append(Finding(1, 1, remark, is_fault=False))
    cures = {
        Cure.WRITE_ANSWER: in_set and not answers and not any(each.missing for each in reading.dungeons),
        Cure.REWRITE_ANSWER: bool(wrong),
        Cure.TIDY_INPUT: (is_faulty or newline != reading.newline) and _can_be_tidied(data, reading, newline),
    }
    if is_faulty:
        status = Status.FAULTY
    elif wrong:
        status = Status.ANSWER_WRONG
    else:
        status = Status.FINE if answers else Status.ANSWER_MISSING
    return CheckResult(status, findings, frozenset(cure for cure, helps in cures.items() if helps))


def check_stored(tests: TestSet, name: str, progress: Progress = no_progress) -> CheckResult:
    """Check the input of this name in a set, with its answers. An unreadable file gives a FAULTY result."""
    try:
        return check_test(tests.read(name), tests.answers(name), in_set=True, progress=progress)
    except (FormatError, OSError) as error:
        return unreadable(error)


def unreadable(error: FormatError | OSError) -> CheckResult:
    """The result for a test that cannot be read."""
    if isinstance(error, FormatError):
        return CheckResult(Status.FAULTY, [Finding(error.line, error.column, error.cause)])
    return CheckResult(Status.FAULTY, [Finding(1, 1, cause_of(error))])


def _can_be_tidied(data: bytes, reading: Reading, newline: str) -> bool:
    """Whether rewriting the file in the canonical form would change it, without losing a dungeon."""
    return not reading.unread_dungeons and data != b"".join(encode(reading.dungeons, newline))
