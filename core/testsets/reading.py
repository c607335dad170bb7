"""Opens a set of tests: the input and answer files in a folder or a zip."""

import errno
import os
import posixpath
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain
from pathlib import Path

from dungeon_studio.core.file_tree import FileTree, Zip, open_tree
from dungeon_studio.core.testsets.answers import is_program
from dungeon_studio.core.testsets.pairing import (
    Pairs,
    answer_folders,
    answers_among,
    is_input,
    lone_answers,
    pairs_in,
)
from dungeon_studio.core.translation import tr


class TestSet:
    """The input and answer files in a folder or zip. Each is named by its relative path, with / in it."""

    def __init__(self, files: FileTree, pairs: Pairs, without_input: Sequence[str] = ()) -> None:
        self.path, self.pairs, self.is_zip = files.path, pairs, isinstance(files, Zip)
        self.inputs = list(pairs)
        """The names of the input files, in natural order."""
        self.read = files.read
        self.lone_answers = [name for name in without_input if not self._is_program(name)]
        """The names of the answer files that have no input."""

    def answers(self, name: str) -> dict[str, bytes]:
        """The content of each answer file of an input, by its name. Raises OSError."""
        files = {answer: self.read(answer) for answer in self.pairs[name]}
        return {answer: data for answer, data in files.items() if not is_program(data)}

    def _is_program(self, name: str) -> bool:
        with suppress(OSError):
            return is_program(self.read(name))
        return False


def open_test_set(path: Path) -> TestSet:
    """List a folder or zip, without reading or unpacking its tests. Raises OSError, with the cause."""
    files = open_tree(path)
    if not (pairs := pairs_in(files.names)):
        raise OSError(errno.ENOENT, tr("it holds no input files, such as 1.in"))
    without_input = lone_answers(files.names, pairs)
    files.require_readable({*pairs, *chain.from_iterable(pairs.values()), *without_input})
    return TestSet(files, pairs, without_input)


def lone_test(path: Path) -> TestSet:
    """A `TestSet` of one input file, together with any answer files that lie beside it."""
    path = path.absolute()
    answers = answers_among(_short(path), map(_short, _neighbours(path)))
    names = [posixpath.relpath(answer, path.parent.name or ".") for answer in answers]
    return TestSet(FileTree(path.parent, []), {path.name: names})


def answers_beside(path: Path) -> dict[str, bytes]:
    """Read the answer files that lie beside an input file, by name. Empty if they cannot be read."""
    with suppress(OSError):
        return lone_test(path).answers(path.name)
    return {}


def inputs_beside(answer: Path, other_suffix: str) -> list[Path]:
    """The input files near `answer` that would take a file of that name for their answer file.

    Files that end in `other_suffix` count as inputs too.
    """
    answer = answer.absolute()
    inputs = (each for each in _neighbours(answer) if is_input(_short(each)) or each.suffix == other_suffix)
    return [each for each in inputs if answers_among(_short(each), [_short(answer)])]


def _short(path: Path) -> str:
    """A file's name with that of its folder. The folders above have no say in its pairing."""
    return posixpath.join(path.parent.name, path.name)


def _neighbours(path: Path) -> Iterator[Path]:
    """Yield the files in the path's folder, and in the one that pairs with it, as out/ does with in/."""
    folder, folders = path.parent, [path.parent]
    with suppress(OSError):
        folders += [
            each
            for each in folder.parent.iterdir()
            if each.name in answer_folders(folder.name) or folder.name in answer_folders(each.name)
        ]
    for each in folders:
        with suppress(OSError), os.scandir(each) as entries:
            yield from (Path(entry) for entry in entries if entry.is_file())
