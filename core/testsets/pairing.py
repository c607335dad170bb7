"""Pairs the input files of a set of tests with their answer files, by name. Folders are separated by /.

An answer's name is its input's, with `in` or `input` changed to `out`, `output` or `ans`. Every input that
has its answer is a test. One without is a test that lacks it, if it ends in .in or is named like the others.
"""

import posixpath
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import count, product

from dungeon_studio.core.natural_order import natural_key

_WORD_START = r"(?:(?<![A-Za-z])|(?<=[a-z])(?=[A-Z]))"
_INPUT_WORD = re.compile(rf"{_WORD_START}(?i:input|inp|in)(?=s?(?![A-Za-z]))")
_ANSWER_WORD = re.compile(rf"{_WORD_START}(?i:output|out|ans|(?<=\.)a$)(?=s?(?![A-Za-z]))")
_DATA_SUFFIX = re.compile(r"(?i)|\.(txt|dat|\d+|input|inp|in|output|out|ans|a)[-_]?\d*")
_SKIPPED_FOLDER = re.compile(
    r"invalid_(input|answer|output)s?|valid_outputs?|\w+_validators?|(validator|checker)-tests|stresses"
)
"""The folders in which Kattis and Polygon packages keep files that are no tests."""

Pairs = dict[str, list[str]]
"""A map from each input file's name to the names of its answer files."""
_Style = tuple[str, ...]
"""What each `in` or `input` of an input's name has become in its answer's."""


def pairs_in(names: Iterable[str]) -> Pairs:
    """The inputs among the files of a set, in natural order, each with its answer files.

    >>> pairs_in(["10.in", "2.in", "2.OUT", "notes.txt"])
    {'2.in': ['2.OUT'], '10.in': []}
    >>> pairs_in(["in/a.txt", "out/a.txt", "tests/01", "tests/01.a"])
    {'in/a.txt': ['out/a.txt'], 'tests/01': ['tests/01.a']}
    """
    names = sorted(filter(_is_data, names), key=natural_key)
    by_key, pairs, taken = _by_key(names), Pairs(), set[str]()
    for name in sorted(names, key=lambda name: not _INPUT_WORD.search(posixpath.basename(name))):
        answers = _answers(name, by_key)
        # A file with no `in` in its own name, such as 1.txt beside 1.in, takes no other input's answer.
        if _INPUT_WORD.search(posixpath.basename(name)) or taken.isdisjoint(answers):
            pairs[name] = answers
            taken.update(answers)
    pairs = {name: pairs[name] for name in names if name in pairs and name not in taken}
    layouts = {_layout(name) for name in pairs if pairs[name] or _has_usual_suffix(name)}
    return {
        name: answers
        for name, answers in pairs.items()
        if answers or (is_input(name) and (not layouts or _layout(name) in layouts))
    }


def lone_answers(names: Iterable[str], pairs: Pairs) -> list[str]:
    """The files that are named as answers, but of none of these inputs.

    >>> lone_answers(["1.in", "1.out", "2.out", "notes.txt"], {"1.in": ["1.out"]})
    ['2.out']
    """
    expected = {_key(each) for name in pairs for each in (name, *_answer_names(name).values())}
    return [
        name for name in filter(_is_data, names) if _ANSWER_WORD.search(name) and _key(name) not in expected
    ]


def answers_among(name: str, names: Iterable[str]) -> list[str]:
    """The answer files of input `name` among `names`."""
    return _answers(name, _by_key(sorted(set(names) - {name})))


def is_input(name: str) -> bool:
    """Whether the name alone shows that the file is an input."""
    return _is_data(name) and bool(_INPUT_WORD.search(name) or posixpath.basename(name).isdecimal())


def answer_folders(folder: str) -> list[str]:
    """The names that a folder of answers may have, beside a folder of inputs of this name."""
    return list(_changed(folder).values())


def new_answer_names(names: Iterable[str], pairs: Pairs) -> dict[str, str]:
    """Choose an unused name for the answer file of each of these inputs, in the style usual in `pairs`."""
    used = {_key(answer) for answers in pairs.values() for answer in answers}
    usage = Counter(
        style for name in pairs for style, each in _answer_names(name).items() if _key(each) in used
    )
    return {
        name: max(_answer_names(name).items(), key=lambda each: (_key(each[1]) not in used, usage[each[0]]))[
            1
        ]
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


def _answers(name: str, by_key: Mapping[str, list[str]]) -> list[str]:
    """An input's answer files. One that differs only in suffix wins, as out/ may hold a program's output."""
    keys = dict.fromkeys(map(_key, _answer_names(name).values()))
    found = [each for key in keys for each in by_key.get(key, []) if each != name]
    return [each for each in found if posixpath.splitext(each)[0] == posixpath.splitext(name)[0]] or found


def _answer_names(name: str) -> dict[_Style, str]:
    """The names that an input's answer may have, likeliest first.

    A file whose own name has no `in` is also taken as if it ended in .in, unless it is named as an answer.
    """
    file, names = posixpath.basename(name), _changed(name)
    if not (_INPUT_WORD.search(file) or _ANSWER_WORD.search(file)):
        stem = name if file.rpartition(".")[2].isdecimal() else posixpath.splitext(name)[0]
        as_in = {(*style, "."): each for style, each in _changed(f"{stem}.in").items() if style[-1] != "in"}
        names |= {("a",): f"{name}.a"} | as_in if file.isdecimal() else as_in | {("a",): f"{name}.a"}
    return names


def _changed(name: str) -> dict[_Style, str]:
    """The name with any of its last three words `in` or `input` changed to `out`, `output` or `ans`."""
    words = list(_INPUT_WORD.finditer(name))[-3:]
    choices = [
        dict.fromkeys(["output" if word[0].lower() == "input" else "out", "out", "output", "ans", word[0]])
        for word in words
    ]
    names = {}
    for style in product(*choices):
        changed = name
        for word, new in reversed(list(zip(words, style, strict=True))):
            changed = (
                changed[: word.start()] + (new.title() if word[0].istitle() else new) + changed[word.end() :]
            )
        if changed != name:
            names[style] = changed
    return names


def _key(name: str) -> str:
    """The name with its suffix and its words for "answer" in lower case, since their case does not count."""
    root, suffix = posixpath.splitext(_ANSWER_WORD.sub(lambda word: word[0].lower(), name))
    return root + suffix.lower()


def _by_key(names: Iterable[str]) -> dict[str, list[str]]:
    by_key = defaultdict(list)
    for name in names:
        by_key[_key(name)].append(name)
    return by_key


def _layout(name: str) -> tuple[str, ...]:
    return *_INPUT_WORD.findall(posixpath.basename(name).lower()), posixpath.splitext(name)[1].lower()


def _has_usual_suffix(name: str) -> bool:
    return name.lower().endswith((".in", ".inp"))


def _is_data(name: str) -> bool:
    """Whether the file may be a test's: it is no source or statement, and in no folder that is skipped."""
    *folders, file = name.split("/")
    is_skipped = any(map(_SKIPPED_FOLDER.fullmatch, folders))
    return not is_skipped and bool(_DATA_SUFFIX.fullmatch(posixpath.splitext(file)[1]))
