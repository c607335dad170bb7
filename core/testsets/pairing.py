"""Pairs the input files of a set of tests with their answer files, by name. Folders are separated by /."""

import posixpath
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import count
from typing import NamedTuple

from dungeon_studio.core.natural_order import natural_key

LAYOUTS = {
    "*.in": ("*.out", "*.ans"),
    "input*.in": ("output*.out",),
    "input*.txt": ("output*.txt",),
    "*.inp": ("*.out", "*.ans"),
    "#": ("#.a",),
}
"""For each pattern of input names, the patterns of their answer files' names.

* stands for any text and # for any number, the same in both names. The rest is matched ignoring case.
"""
ANSWER_FOLDERS = {"in": "out", "input": "output"}
"""For each name of a folder of inputs, the sibling folder that may hold their answers.

Any file in such a folder counts as an input, and its answer file may have the very same name.
"""
SKIPPED_FOLDERS = re.compile("invalid_(input|answer|output)s?|valid_outputs?|(validator|checker)-tests")
"""The folders in which Kattis and Polygon packages keep files that are wrong on purpose."""

_ANSWER_PATTERNS = sorted({pattern for patterns in LAYOUTS.values() for pattern in patterns})

Pairs = dict[str, list[str]]
"""A map from each input file's name to the names of its answer files."""


class _Name(NamedTuple):
    """A file's name as its folder, a pattern such as "*.out", and the text that the * or # stands for."""

    folder: str
    pattern: str
    stem: str

    def __str__(self) -> str:
        return posixpath.join(self.folder, re.sub("[*#]", lambda _: self.stem, self.pattern))


def pairs_in(names: Iterable[str]) -> Pairs:
    """The inputs among the files of a set, in natural order, each with its answer files.

    >>> pairs_in(["10.in", "2.in", "2.OUT", "notes.txt"])
    {'2.in': ['2.OUT'], '10.in': []}
    >>> pairs_in(["in/a.txt", "out/a.txt", "tests/01", "tests/01.a"])
    {'in/a.txt': ['out/a.txt'], 'tests/01': ['tests/01.a']}
    """
    names = sorted((name for name in names if not _is_skipped(name)), key=natural_key)
    pairs = _pair({name: list(_expected_answers(name)) for name in names}, names)
    answers = {answer for each in pairs.values() for answer in each}
    inputs = [name for name in pairs if name not in answers]
    usual = [name for name in inputs if name.lower().endswith(".in")]
    return {name: pairs[name] for name in usual or inputs}


def answers_among(name: str, names: Iterable[str]) -> list[str]:
    """The answer files of input `name` among `names`. An unusual name is treated as if it ended in .in."""
    expected = list(_expected_answers(name if is_input(name) else _with_usual_suffix(name)))
    return _pair({name: expected}, sorted(set(names) - {name}))[name]


def is_input(name: str) -> bool:
    return any(_expected_answers(name))


def is_hidden(part: str) -> bool:
    """Whether a file or folder of this name is hidden: it begins with a dot, or is a zip's __MACOSX."""
    return (part.startswith(".") and part != "..") or part == "__MACOSX"


def new_answer_names(names: Iterable[str], pairs: Pairs) -> dict[str, str]:
    """Choose an unused name for the answer file of each of these inputs, in the style usual in `pairs`."""

    def layout(answer: _Name) -> tuple[bool, str]:
        return posixpath.basename(answer.folder) in ANSWER_FOLDERS.values(), answer.pattern

    used = {each for answers in pairs.values() for answer in answers for each in _as_answer(answer)}
    usage = Counter(layout(each) for name in pairs for each in _expected_answers(name) if each in used)
    return {
        name: str(max(_expected_answers(name), key=lambda each: (each not in used, usage[layout(each)])))
        for name in names
    }


def following_names(name: str) -> Iterator[str]:
    """Yield names for further inputs, endlessly, by counting up the number at the end of this one.

    >>> next(following_names("big/input09.txt")), next(following_names("sample.in"))
    ('big/input10.txt', 'sample2.in')
    """
    root, suffix = posixpath.splitext(name)
    digits = root[len(root.rstrip("0123456789")) :]
    for number in count(int(digits or 1) + 1):
        yield f"{root.removesuffix(digits)}{number:0{len(digits)}}{suffix}"


def _pair(expected: dict[str, list[_Name]], names: Iterable[str]) -> Pairs:
    found = defaultdict(list)
    for name in names:
        for each in _as_answer(name):
            found[each].append(name)

    def answers_of(name: str) -> list[str]:
        """An input with a .out or .ans beside it has no other answers: out/ may hold a program's output."""
        present = [each for each in expected[name] if each in found]
        folder = posixpath.dirname(name)
        beside = [each for each in present if each.folder == folder and each.pattern in LAYOUTS["*.in"]]
        return list(dict.fromkeys(answer for each in beside or present for answer in found[each]))

    return {name: answers_of(name) for name in expected if expected[name]}


def _expected_answers(name: str) -> Iterator[_Name]:
    """Yield the names that an input's answer files may have, likeliest first; none if it is no input."""
    folder, file = posixpath.split(name)
    parent, last = posixpath.split(folder)
    others = [posixpath.join(parent, ANSWER_FOLDERS[last])] if last in ANSWER_FOLDERS else []
    for pattern, answers in LAYOUTS.items():
        if match := _regex(pattern).fullmatch(file):
            yield from (_Name(place, answer, match[1]) for place in (*others, folder) for answer in answers)
    if others and not any(_regex(answer).fullmatch(file) for answer in _ANSWER_PATTERNS):
        yield _Name(others[0], "*", file)
        if not file.lower().endswith(".in"):
            yield from (each for each in _expected_answers(_with_usual_suffix(name)) if each.pattern != "*")


def _as_answer(name: str) -> Iterator[_Name]:
    """Yield the name taken apart by each pattern of answer files that it matches."""
    folder, file = posixpath.split(name)
    for pattern in (*_ANSWER_PATTERNS, "*"):
        if match := _regex(pattern).fullmatch(file):
            yield _Name(folder, pattern, match[1])


def _with_usual_suffix(name: str) -> str:
    return posixpath.splitext(name)[0] + ".in"


def _is_skipped(name: str) -> bool:
    *folders, file = name.split("/")
    return is_hidden(file) or any(is_hidden(each) or SKIPPED_FOLDERS.fullmatch(each) for each in folders)


@cache
def _regex(pattern: str) -> re.Pattern[str]:
    source = pattern.replace(".", r"\.").replace("*", "(.*)").replace("#", "([0-9]+)")
    return re.compile(source, re.IGNORECASE | re.DOTALL)
