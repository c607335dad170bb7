"""Searching a line that may be megabytes long. One call into `re` keeps every other thread waiting."""

import re
import sys
from collections.abc import Iterator
from functools import cache
from typing import TypeAlias

Pattern: TypeAlias = re.Pattern[str]
Match: TypeAlias = re.Match[str]

STEP = 2**14
"""Characters between reports of progress, and in one call that holds the GIL."""


def search(pattern: Pattern, text: str, at: int = 0, end: int = sys.maxsize) -> Match | None:
    """What `pattern.search` finds, but in steps."""
    while at + STEP < len(text) and at + STEP < end:
        if _is_one_character(pattern):
            if found := pattern.search(text, at, at + STEP):
                return found
        elif before := _beginning_within(pattern, STEP).match(text, at, end):
            return pattern.match(text, before.end(), end)
        at += STEP
    return pattern.search(text, at, end)


def matches(pattern: Pattern, text: str, at: int = 0, end: int = sys.maxsize) -> Iterator[Match]:
    """What `pattern.finditer` finds, for a pattern that matches no empty text."""
    while found := search(pattern, text, at, end):
        yield found
        at = found.end()


def index_of(pattern: Pattern, text: str, at: int) -> int:
    """Where the next match begins, or the length of the text."""
    found = search(pattern, text, at)
    return found.start() if found else len(text)


def steps(text: str) -> list[str]:
    return [text[begin : begin + STEP] for begin in range(0, len(text), STEP)]


@cache
def _is_one_character(pattern: Pattern) -> bool:
    """No step can cut such a match in two, so it needs no `_beginning_within`, which is much slower."""
    return bool(re.fullmatch(r"\[[^]]+]", pattern.pattern))


@cache
def _beginning_within(pattern: Pattern, reach: int) -> Pattern:
    return re.compile(rf"(?s:.){{0,{reach}}}?(?={pattern.pattern})", pattern.flags)
