"""Compares a program's output with the right answers."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from itertools import islice

from dungeon_studio.core.search.solution import answer_line
from dungeon_studio.core.translation import tr, tr_later

MAX_SHOWN_LENGTH = 200
ANSWER_WORDS = re.compile("(?i)escaped|trapped")

StatedAnswer = int | str | None
"""What a line of output says: minutes, None for trapped, or else its own text."""


class Verdict(Enum):
    ACCEPTED = tr_later("Accepted")
    WRONG_ANSWER = tr_later("Wrong answer")
    WRONG_WORDING = tr_later("Wrong wording")
    TIME_LIMIT = tr_later("Time limit exceeded")
    RUNTIME_ERROR = tr_later("Runtime error")
    COMPILE_ERROR = tr_later("Compile error")


@dataclass(frozen=True)
class Difference:
    """A wrong line of output beside the expected one, both ready for display.

    `index` is that of the dungeon which the line answers, or of the last dungeon if the line is surplus.
    """

    index: int
    verdict: Verdict
    expected: str
    actual: str
    is_surplus: bool = False
    """Whether the line comes after all the answers, which are right."""


def first_difference(expected_minutes: Sequence[int | None], output: str) -> Difference | None:
    """The first line that is wrong. Blanks at the end of a line or of the output do not count.

    >>> first_difference([3, None], "Escaped in 3 minute(s).\\r\\nTrapped").verdict
    <Verdict.WRONG_WORDING: 'Wrong wording'>
    """
    count = len(expected_minutes)
    text = output.removeprefix("\ufeff").rstrip()
    lines = [line.rstrip() for line in re.split(r"\r*\n|\r", text, maxsplit=count + 1)] if text else []
    for index, minutes in enumerate(expected_minutes):
        expected = answer_line(minutes)
        if index == len(lines):
            return Difference(index, Verdict.WRONG_ANSWER, expected, tr("(no more output)"))
        if lines[index] != expected:
            verdict = Verdict.WRONG_WORDING if _is_reworded(lines[index], minutes) else Verdict.WRONG_ANSWER
            return Difference(index, verdict, expected, for_display(lines[index]))
    if surplus := "\n".join(lines[count:]).strip():
        actual = for_display(surplus.splitlines()[0])
        return Difference(max(count - 1, 0), Verdict.WRONG_ANSWER, tr("(no more output)"), actual, True)
    return None


def stated_answers(output: str, max_count: int | None = None) -> list[StatedAnswer]:
    r"""Parse each non-blank line of output leniently: as minutes, None for trapped, or else its text.

    >>> stated_answers("Case 1: 11 minutes\n\ntrapped\nBye")
    [11, None, 'Bye']
    """
    return [_stated_answer(line) for line in islice(filter(str.strip, output.splitlines()), max_count)]


def printable(line: str) -> str:
    """The line with its unprintable characters, such as terminal control codes, shown as escapes."""
    return "".join(character if character.isprintable() else ascii(character)[1:-1] for character in line)


def _is_reworded(line: str, minutes: int | None) -> bool:
    """Whether a wrong line is only a fault of format: the right answer in other words, or a blank line."""
    return not line or answer_line(minutes) in line or _stated_answer(line) == minutes


def _stated_answer(line: str) -> StatedAnswer:
    if "trap" in line.lower():
        return None
    numbers = re.findall(r"-?[0-9]+", line[:MAX_SHOWN_LENGTH])
    return int(numbers[-1]) if numbers else line


def for_display(line: str) -> str:
    return printable(line[:MAX_SHOWN_LENGTH]) + "…" * (len(line) > MAX_SHOWN_LENGTH) or tr("(a blank line)")
