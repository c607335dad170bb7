"""Finds each student's program in the folder or zip of a class."""

import errno
import posixpath
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import takewhile
from pathlib import Path, PurePath
from typing import NamedTuple

from dungeon_studio.core.file_tree import FileTree, Zip, is_folder_or_zip, open_tree
from dungeon_studio.core.system_errors import cause_of
from dungeon_studio.core.tester.compare import printable
from dungeon_studio.core.tester.languages import SOURCE_LANGUAGES, is_source
from dungeon_studio.core.tester.source import Source
from dungeon_studio.core.text.decoding import raw_text
from dungeon_studio.core.translation import tr, tr_list

HEADER_SUFFIXES = (".h", ".hh", ".hpp")
MAX_NAMED = 5


class Student(NamedTuple):
    """One row of a class's table: a program or, with no `source`, what was handed in in place of one."""

    name: str
    source: Source | None
    paths: Sequence[Path] = ()
    """The files on disk that the program comes from."""
    problem: str = ""


def students_of(paths: Sequence[Path]) -> tuple[list[Student], list[Path]]:
    """The students in these source files, folders and zips, and the files that are passed over.

    Raises OSError with the cause, and with the path as its `filename`.
    """
    students, passed_over = [], []
    for path in paths:
        if not is_folder_or_zip(path):
            students.append(Student(str(path.absolute()), Source.at(path, sees_neighbours=False), [path]))
            continue
        try:
            files = open_tree(path)
            files.require_readable(filter(_is_code, files.names))
        except OSError as error:
            raise OSError(error.errno, cause_of(error), path) from error
        found, others = _class_in(files)
        if not any(each.source for each in found):
            cause = tr("it holds no file that ends in {list}", list=" ".join(SOURCE_LANGUAGES))
            raise OSError(errno.ENOENT, cause, path)
        students += [each._replace(name=str(path.absolute() / each.name)) for each in found]
        passed_over += [path / name for name in others]
    names = short_names([Path(each.name) for each in students])
    return [each._replace(name=name) for each, name in zip(students, names, strict=True)], passed_over


def short_names(paths: Sequence[Path]) -> list[str]:
    """The paths' names, with as many folders as it takes to tell them apart.

    >>> short_names([Path("class/ann/main.c"), Path("class/bo.py")])
    ['ann/main.c', 'bo.py']
    """
    folders = [path.parent.parts for path in paths]
    shared = len(list(takewhile(lambda names: len(set(names)) == 1, zip(*folders, strict=False))))
    return [printable(Path(*path.parts[shared:]).as_posix()) for path in paths]


def _class_in(files: FileTree, top: str = "") -> tuple[list[Student], list[str]]:
    """The students below `top`, where each source file and each folder is one student's."""
    entries: dict[str, list[str]] = {}
    for name in files.names:
        entries.setdefault(top + name.removeprefix(top).partition("/")[0], []).append(name)
    folders = [entry for entry, names in entries.items() if names != [entry]]
    if len(entries) == len(folders) == 1:  # it is the class's own folder, unless it holds a single `main`
        programs = _programs(files, files.names)
        if len(programs) != 1 or programs[0].lower().endswith(".py"):
            return _class_in(files, f"{folders[0]}/")
    students, others = list[Student](), []
    for entry, names in entries.items():
        if entry in folders:
            students += _students_in_folder(files, entry, names)
        elif is_source(PurePath(entry)):
            students.append(_student(files, entry, []))
        else:
            others.append(entry)
    return students, others


def _students_in_folder(files: FileTree, folder: str, names: list[str]) -> Iterator[Student]:
    """Yield each program of a student's folder.

    If there are several, each gets the files of its own folder.
    """
    programs = _programs(files, names)
    if not programs:
        held = [name.removeprefix(f"{folder}/") for name in names]
        listed = printable(tr_list(held[:MAX_NAMED] + ["…"] * (len(held) > MAX_NAMED)))
        yield Student(
            folder, None, problem=tr("There is no program in the folder. It holds {names}.", names=listed)
        )
    parts = [name for name in names if _is_code(name) and name not in programs]
    for program in programs:
        own = folder if len(programs) == 1 else posixpath.dirname(program)
        yield _student(files, program, [name for name in parts if name.startswith(f"{own}/")])


def _student(files: FileTree, name: str, others: list[str]) -> Student:
    paths = [files.path] if isinstance(files, Zip) else [files.path / each for each in (name, *others)]
    return Student(name, Source(name, files.read, others), paths)


def _programs(files: FileTree, names: list[str]) -> list[str]:
    """The sources that can be run: those with `main`, and in Python those that no other imports."""
    texts: dict[str, str | None] = {}
    for name in names:
        if is_source(PurePath(name)):
            texts[name] = None  # a file that cannot be read gets a row, which says so
            with suppress(OSError):
                texts[name] = raw_text(files.read(name))

    def is_program(name: str, text: str | None) -> bool:
        if not name.lower().endswith(".py"):
            return text is None or bool(re.search(r"\bmain\s*\(", text))
        module = re.compile(rf"(?m)^\s*(?:from|import)\b.*\b{re.escape(PurePath(name).stem)}\b")
        is_imported = any(other and module.search(other) for each, other in texts.items() if each != name)
        return not is_imported and PurePath(name).stem != "__init__"

    return [name for name, text in texts.items() if is_program(name, text)]


def _is_code(name: str) -> bool:
    return is_source(PurePath(name)) or name.lower().endswith(HEADER_SUFFIXES)
