"""Lists and reads the files of a set of tests, in a folder or a zip."""

import errno
import io
import os
import re
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import islice
from pathlib import Path, PurePosixPath

from dungeon_studio.core import storage
from dungeon_studio.core.limits import MAX_INPUT_BYTES, MAX_INPUT_MIB, MAX_SET_FILES
from dungeon_studio.core.testsets.answers import ANSWER_SUFFIXES, is_program
from dungeon_studio.core.translation import tr

INPUT_SUFFIX = ".in"
_ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, OverflowError, NotImplementedError)
_ENCRYPTED_FLAG = 1


class TestSet:
    """The files of a folder or zip, by their names below it, with / between folders. Any thread may read."""

    def __init__(self, path: Path, names: Iterable[str], read: Callable[[str], bytes], is_zip: bool) -> None:
        self.path, self.is_zip = path, is_zip
        self.read = read
        """The content of the file of this name. Raises OSError."""
        self.inputs: list[str] = []
        """The names of the input files, in natural order."""
        self._answer_names: dict[str, list[str]] = {}
        for name in sorted(filter(_is_test_file, names), key=natural_key):
            if name.lower().endswith(INPUT_SUFFIX):
                self.inputs.append(name)
            else:
                self._answer_names.setdefault(_stem(name), []).append(name)

    def answer_names(self, name: str) -> list[str]:
        """The names of the files that may hold an input's answers."""
        return self._answer_names.get(_stem(name), [])

    def answers(self, name: str) -> dict[str, bytes]:
        """The content of each answer file of an input, by its name in the input's folder. Raises OSError."""
        files = {PurePosixPath(each).name: self.read(each) for each in self.answer_names(name)}
        return {answer: data for answer, data in files.items() if not is_program(data)}


def is_test_set(path: str | os.PathLike[str]) -> bool:
    """Whether the path is a folder, or is named as a zip."""
    return os.path.isdir(path) or is_zip_name(path)  # noqa: PTH112 - `Path.is_dir` can raise


def is_zip_name(path: str | os.PathLike[str]) -> bool:
    return os.fspath(path).lower().endswith(".zip")


def open_test_set(path: Path) -> TestSet:
    """List a folder or zip, without reading or unpacking its tests. Raises OSError, with the cause."""
    if not path.is_dir():
        return _open_zip(path)
    names = list(islice(_walk(path), MAX_SET_FILES + 1))
    check_file_count(len(names))
    return TestSet(path, names, lambda name: storage.read_bytes(path / name), is_zip=False)


def natural_key(name: str) -> list[tuple[list[str | int], str]]:
    """A sort key that puts 2 before 10, and ignores case.

    >>> sorted(["b/1.in", "10.in", "B.in", "2.in", "a.in"], key=natural_key)
    ['2.in', '10.in', 'a.in', 'b/1.in', 'B.in']
    """
    key = []
    for part in name.split("/"):
        pieces = re.split("([0-9]{1,100})", part.casefold())  # the odd ones are numbers
        key.append(([int(piece) if index % 2 else piece for index, piece in enumerate(pieces)], part))
    return key


def check_file_count(count: int) -> None:
    if count > MAX_SET_FILES:
        raise OSError(errno.EFBIG, tr("a set of tests may have at most {most:,} files", most=MAX_SET_FILES))


def check_unpacked_size(size: int) -> None:
    if size > MAX_INPUT_BYTES:
        raise OSError(errno.EFBIG, tr("the tests in a zip may have at most {most} MiB", most=MAX_INPUT_MIB))


def _walk(folder: Path, prefix: str = "") -> Iterator[str]:
    """The names of all that is not hidden. Links to folders are not followed, so there can be no circle."""
    with os.scandir(folder) as entries:
        for entry in entries:
            if _is_hidden(entry.name):
                continue
            if entry.is_dir(follow_symlinks=False):
                yield from _walk(folder / entry.name, f"{prefix}{entry.name}/")
            elif entry.is_file() or not Path(entry).exists():  # a broken link must not pass unnoticed
                yield prefix + entry.name


def _open_zip(path: Path) -> TestSet:
    try:
        archive = zipfile.ZipFile(io.BytesIO(storage.read_bytes(path)))
    except _ZIP_FAULTS as error:
        raise OSError(errno.EINVAL, tr("the file is not a zip, or is damaged")) from error
    files = [member for member in archive.infolist() if not member.filename.endswith("/")]
    check_file_count(len(files))
    # Some Windows programs write backslashes, and some zips begin every name with ./ or /.
    named = [(PurePosixPath(each.filename.replace("\\", "/").lstrip("/")).as_posix(), each) for each in files]
    members: dict[str, zipfile.ZipInfo] = {}
    for name, member in named:
        if _is_test_file(name):
            _check_member(member)
            if members.setdefault(name, member) is not member:
                raise OSError(errno.EINVAL, tr("the zip holds two files named {name}", name=repr(name)))
    check_unpacked_size(sum(member.file_size for member in members.values()))
    return TestSet(path, members, partial(_unpack, archive, members), is_zip=True)


def _check_member(member: zipfile.ZipInfo) -> None:
    if member.flag_bits & _ENCRYPTED_FLAG:
        raise OSError(errno.EACCES, tr("the zip is encrypted; unpack it, and open the folder"))
    # With the other methods, zipfile cannot bound what a few bytes unpack to.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise OSError(errno.EINVAL, tr("the zip has an unusual compression; unpack it, and open the folder"))


def _unpack(archive: zipfile.ZipFile, members: dict[str, zipfile.ZipInfo], name: str) -> bytes:
    try:
        with archive.open(members[name]) as file:
            return file.read(members[name].file_size + 1)  # bounded, since the stated size may be false
    except _ZIP_FAULTS as error:
        raise OSError(errno.EINVAL, tr("the zip is damaged at {name}", name=repr(name))) from error


def _is_test_file(name: str) -> bool:
    return name.lower().endswith((INPUT_SUFFIX, *ANSWER_SUFFIXES)) and not any(
        map(_is_hidden, name.split("/"))
    )


def _is_hidden(name: str) -> bool:
    return (name.startswith(".") and name != "..") or name == "__MACOSX"


def _stem(name: str) -> str:
    return name.rpartition(".")[0]
