"""Compares a program's output with the right answers."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum

from dungeon_studio.core.search.solution import answer_line

SHOWN_LENGTH = 200


class Verdict(Enum):
    ACCEPTED = "Accepted"
    WRONG_ANSWER = "Wrong answer"
    WRONG_WORDING = "Wrong wording"
    TIME_LIMIT = "Time limit exceeded"
    RUNTIME_ERROR = "Runtime error"


@dataclass(frozen=True)
class Difference:
    index: int
    """Of the dungeon; the last one's, for a line after all the answers."""
    verdict: Verdict
    expected: str
    actual: str
    """Both are fit to show: short, printable, and described in brackets where there is no text."""


def first_difference(expected_minutes: Sequence[int | None], output: str) -> Difference | None:
    """The first line that is not the judge's. Blanks at the end of a line or of the output do not count.

    >>> first_difference([3, None], "Escaped in 3 minute(s).\\r\\nTrapped").verdict
    <Verdict.WRONG_WORDING: 'Wrong wording'>
    """
    count = len(expected_minutes)
    text = output.removeprefix("\ufeff").rstrip()
    lines = [line.rstrip() for line in re.split(r"\r*\n|\r", text, maxsplit=count + 1)] if text else []
    for index, minutes in enumerate(expected_minutes):
        expected = answer_line(minutes)
        if index == len(lines):
            return Difference(index, Verdict.WRONG_ANSWER, expected, "(no more output)")
        if lines[index] != expected:
            verdict = Verdict.WRONG_WORDING if _means(lines[index], minutes) else Verdict.WRONG_ANSWER
            return Difference(index, verdict, expected, _shown(lines[index]))
    if surplus := "\n".join(lines[count:]).strip():
        actual = _shown(surplus.splitlines()[0])
        return Difference(max(count - 1, 0), Verdict.WRONG_ANSWER, "(no more output)", actual)
    return None


def printable(line: str) -> str:
    """With escapes for what cannot be seen, or would command a terminal."""
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in line)


def _means(line: str, minutes: int | None) -> bool:
    """Whether the line is the right answer in other words, or only a blank one in its way."""
    if not line or answer_line(minutes) in line:
        return True
    if "trap" in line.lower():
        return minutes is None
    return re.findall(r"-?\d+", line[:SHOWN_LENGTH])[-1:] == [str(minutes)]


def _shown(line: str) -> str:
    return printable(line[:SHOWN_LENGTH]) + "…" * (len(line) > SHOWN_LENGTH) or "(a blank line)"
