"""Writes or copies a set of tests, whole or not at all."""

import errno
import io
import json
import os
import zipfile
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path, PurePath
from typing import TypeVar

from dungeon_studio.core import storage
from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.file_tree import (
    check_file_count,
    check_unpacked_size,
    is_hidden,
    is_zip_name,
    open_tree,
)
from dungeon_studio.core.limits import MAX_INPUT_BYTES
from dungeon_studio.core.progress import Progress, no_progress, stages, sub_progress
from dungeon_studio.core.testsets.answers import answer_text
from dungeon_studio.core.testsets.reading import TestSet
from dungeon_studio.core.text.writer import encode, fits
from dungeon_studio.core.translation import tr

ANSWER_SUFFIXES = (".out", ".ans")
"""The endings that the answer files of a new set can have."""
_ZIP_FILE_MODE = 0o100644 << 16  # a regular file that all may read, as a judge's own user must
_CHECKSUMS = ".checksums.json"  # in the hidden folder, of the files that are being moved out of it

Item = TypeVar("Item")


def deal(items: Sequence[Item], count: int) -> list[Sequence[Item]]:
    """Split items, in order, into `count` groups whose sizes differ by at most one.

    >>> deal("abcdefg", 3)
    ['ab', 'cd', 'efg']
    """
    return [items[len(items) * index // count : len(items) * (index + 1) // count] for index in range(count)]


def write_test_set(
    path: Path,
    tests: Sequence[Sequence[Dungeon]],
    answer_suffix: str = ".out",
    progress: Progress = no_progress,
    *,
    replaces_zip: bool = False,
) -> None:
    """Write 1.in, 1.out, 2.in and so on, to a new or empty folder or a new zip. A test is some dungeons.

    Raises OSError with the cause, and ValueError if a dungeon lacks S or E. Nothing is left of a failed set.
    """
    _require_unused(path, replaces_zip=replaces_zip)
    check_file_count(2 * len(tests))
    if not all(fits(dungeons, "\n", MAX_INPUT_BYTES) for dungeons in tests):
        raise storage.TooLargeError
    inputs, answers = {}, {}
    for number, (dungeons, solving) in enumerate(stages(tests, sub_progress(progress, 0, 0.5)), 1):
        inputs[f"{number}.in"] = b"".join(encode(dungeons))
        answers[f"{number}{answer_suffix}"] = answer_text(dungeons, solving)
    _write(path, inputs | answers, sub_progress(progress, 0.5, 1), replaces_zip=replaces_zip)


def copy_test_set(
    tests: TestSet, path: Path, progress: Progress = no_progress, *, replaces_zip: bool = False
) -> None:
    """Copy the inputs and answer files as they are, to a new or empty folder or a new zip. Raises OSError."""
    _require_unused(path, replaces_zip=replaces_zip)
    inputs, answers = {}, dict[str, bytes]()
    for name, _ in stages(tests.inputs, sub_progress(progress, 0, 0.5)):
        inputs[name] = tests.read(name)
        answers |= tests.answers(name)
    for name in inputs | answers:
        if ".." in PurePath(name).parts or PurePath(name).anchor:
            raise OSError(errno.EINVAL, tr("the name {name} leads out of the set", name=repr(name)))
    _write(path, inputs | answers, sub_progress(progress, 0.5, 1), replaces_zip=replaces_zip)


def _write(path: Path, files: dict[str, bytes], progress: Progress, *, replaces_zip: bool) -> None:
    if is_zip_name(path):
        data = _zipped(files, progress)
        _require_unused(path, replaces_zip=replaces_zip)  # again, since the work may have taken long
        storage.save(path, [data])
    else:
        _write_folder(path, files, progress)


def _require_unused(path: Path, *, replaces_zip: bool = False) -> None:
    if not path.parent.is_dir():
        raise FileNotFoundError(errno.ENOENT, tr("the folder that should hold it does not exist"))
    if path.is_dir() and not is_zip_name(path):
        _undo_killed_move(path)
        if not all(is_hidden(each.name) for each in path.iterdir()):
            raise FileExistsError(errno.ENOTEMPTY, tr("the folder is not empty"))
    elif os.path.lexists(path) and not (replaces_zip and is_zip_name(path) and path.is_file()):
        raise FileExistsError(errno.EEXIST, tr("a file of this name exists already"))


def _zipped(files: dict[str, bytes], progress: Progress) -> bytes:
    check_unpacked_size(sum(map(len, files.values())))
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in _with_progress(files, progress):
            if name.encode(errors="replace").decode() != name:
                raise OSError(errno.EILSEQ, tr("the name {name} is not UTF-8; rename it", name=ascii(name)))
            member = zipfile.ZipInfo(name)
            member.external_attr = _ZIP_FILE_MODE
            archive.writestr(member, data, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def _write_folder(path: Path, files: dict[str, bytes], progress: Progress) -> None:
    """Write the files into a temporary folder, then rename it to `path`, or move them in if that exists."""
    exists = path.is_dir()
    with storage.temporary_folder(path if exists else path.parent) as hidden:
        for name, data in _with_progress(files, progress):
            (hidden / name).parent.mkdir(parents=True, exist_ok=True)
            with (hidden / name).open("xb") as file:
                file.write(data)
        _require_unused(path)  # again, since the work may have taken long
        if exists:  # it is kept, for its owner and rights, and since a program may have it open
            checksums = {name: zlib.crc32(data) for name, data in files.items()}
            (hidden / _CHECKSUMS).write_text(json.dumps(checksums), encoding="ascii")
            _move_all(files, hidden, path)
        else:
            storage.rename_with_retries(hidden, path)


def _move_all(names: Iterable[str], source: Path, target: Path) -> None:
    """Move the named files from `source` to `target`, in order, and move them back if any move fails.

    Callers list inputs first, so a set that is only half moved lacks answers, which `check` reports.
    """
    with ExitStack() as undo:
        for name in names:
            for folder in reversed(PurePath(name).parents):
                if not (target / folder).exists():
                    (target / folder).mkdir()
                    undo.callback((target / folder).rmdir)
            storage.rename_with_retries(source / name, target / name)
            undo.callback(storage.rename_with_retries, target / name, source / name)
        undo.pop_all()


def _undo_killed_move(folder: Path) -> None:
    """Delete the files that a killed program had moved here, unless any file has been changed or added."""
    for hidden in storage.stale_folders(folder):
        with suppress(OSError, ValueError):
            checksums = json.loads((hidden / _CHECKSUMS).read_bytes())
            found = {name: zlib.crc32(storage.read_bytes(folder / name)) for name in open_tree(folder).names}
            if found.items() <= checksums.items():
                for name in [each for each in reversed(checksums) if each in found]:  # answers first
                    (folder / name).unlink()
                    with suppress(OSError):
                        os.removedirs((folder / name).parent)  # only those that are empty


def _with_progress(files: dict[str, bytes], progress: Progress) -> Iterator[tuple[str, bytes]]:
    return (file for file, _ in stages(files.items(), progress))
