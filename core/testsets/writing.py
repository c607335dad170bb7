"""Writes a new set of tests, whole or not at all."""

import errno
import io
import os
import zipfile
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from pathlib import Path

from dungeon_studio.core import storage
from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.limits import MAX_INPUT_BYTES
from dungeon_studio.core.progress import Progress, no_progress, sub_progress
from dungeon_studio.core.testsets.answers import answer_text
from dungeon_studio.core.testsets.reading import (
    INPUT_SUFFIX,
    check_file_count,
    check_unpacked_size,
    is_zip_name,
)
from dungeon_studio.core.text.writer import encode, fits
from dungeon_studio.core.translation import tr

_ZIP_FILE_MODE = 0o100644 << 16  # a regular file that all may read, as a judge's own user must


def write_test_set(
    path: Path,
    tests: Sequence[Sequence[Dungeon]],
    answer_suffix: str = ".out",
    progress: Progress = no_progress,
) -> None:
    """Write 1.in, 1.out, 2.in and so on, to a new or empty folder or a new zip. A test is some dungeons.

    Raises OSError with the cause, and ValueError if a dungeon lacks S or E. Nothing is left of a failed set.
    """
    _require_unused(path)
    check_file_count(2 * len(tests))
    if not all(fits(dungeons, "\n", MAX_INPUT_BYTES) for dungeons in tests):
        raise storage.TooLargeError
    files = {}
    for done, dungeons in enumerate(tests):
        solving = sub_progress(progress, done / len(tests) / 2, (done + 1) / len(tests) / 2)
        files[f"{done + 1}{INPUT_SUFFIX}"] = b"".join(encode(dungeons))
        files[f"{done + 1}{answer_suffix}"] = answer_text(dungeons, solving)
    write = _write_zip if is_zip_name(path) else _write_folder
    write(path, files, sub_progress(progress, 0.5, 1))


def _require_unused(path: Path) -> None:
    if not path.parent.is_dir():
        raise FileNotFoundError(errno.ENOENT, tr("the folder that should hold it does not exist"))
    if path.is_dir() and not is_zip_name(path):
        if any(path.iterdir()):
            raise FileExistsError(errno.ENOTEMPTY, tr("the folder is not empty"))
    elif os.path.lexists(path):
        raise FileExistsError(errno.EEXIST, tr("a file of this name exists already"))


def _write_zip(path: Path, files: dict[str, bytes], progress: Progress) -> None:
    check_unpacked_size(sum(map(len, files.values())))
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in _with_progress(files, progress):
            member = zipfile.ZipInfo(name)
            member.external_attr = _ZIP_FILE_MODE
            archive.writestr(member, data, zipfile.ZIP_DEFLATED)
    _require_unused(path)  # again, since the work may have taken long
    storage.save(path, [buffer.getvalue()])


def _write_folder(path: Path, files: dict[str, bytes], progress: Progress) -> None:
    """A new folder gets its name last. An existing one is filled in place, as a program may have it open."""
    _require_unused(path)
    folder = path if path.is_dir() else storage.temporary_beside(path)
    with ExitStack() as undo:
        if folder != path:
            folder.mkdir()
            undo.callback(folder.rmdir)
        for name, data in _with_progress(files, progress):
            with (folder / name).open("xb") as file:
                undo.callback((folder / name).unlink, missing_ok=True)
                file.write(data)
        if folder != path:
            storage.rename_with_retries(folder, path)
        undo.pop_all()


def _with_progress(files: dict[str, bytes], progress: Progress) -> Iterator[tuple[str, bytes]]:
    for done, file in enumerate(files.items()):
        progress(done / len(files))
        yield file
