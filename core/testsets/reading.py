"""Lists and reads the files of a set of tests, in a folder or a zip."""

import errno
import io
import os
import posixpath
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import chain, islice
from pathlib import Path, PurePosixPath

from dungeon_studio.core import storage
from dungeon_studio.core.limits import MAX_INPUT_BYTES, MAX_INPUT_MIB, MAX_SET_FILES
from dungeon_studio.core.natural_order import natural_key
from dungeon_studio.core.testsets.answers import is_program
from dungeon_studio.core.testsets.pairing import (
    ANSWER_FOLDERS,
    Pairs,
    answers_among,
    is_hidden,
    is_input,
    pairs_in,
)
from dungeon_studio.core.translation import tr

_ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, OverflowError, NotImplementedError)
_ENCRYPTED_FLAG = 1


class TestSet:
    """The input and answer files in a folder or zip. Each is named by its relative path, with / in it."""

    def __init__(self, path: Path, pairs: Pairs, read: Callable[[str], bytes], *, is_zip: bool) -> None:
        self.path, self.pairs, self.is_zip = path, pairs, is_zip
        self.inputs = list(pairs)
        """The names of the input files, in natural order."""
        self.read = read
        """Returns the content of the file of this name, on any thread. Raises OSError."""

    def answers(self, name: str) -> dict[str, bytes]:
        """The content of each answer file of an input, by its name. Raises OSError."""
        files = {answer: self.read(answer) for answer in self.pairs[name]}
        return {answer: data for answer, data in files.items() if not is_program(data)}


def is_test_set(path: str | os.PathLike[str]) -> bool:
    """Whether the path is a folder, or is named as a zip."""
    return os.path.isdir(path) or is_zip_name(path)  # noqa: PTH112 - `Path.is_dir` can raise


def is_zip_name(path: str | os.PathLike[str]) -> bool:
    return os.fspath(path).lower().endswith(".zip")


def open_test_set(path: Path) -> TestSet:
    """List a folder or zip, without reading or unpacking its tests. Raises OSError, with the cause."""
    tests = _open_folder(path) if path.is_dir() else _open_zip(path)
    if not tests.inputs:
        raise OSError(errno.ENOENT, tr("it holds no input files, such as 1.in"))
    return tests


def lone_test(path: Path) -> TestSet:
    """A `TestSet` of one input file, together with any answer files that lie beside it."""
    path = path.absolute()
    answers = answers_among(path.as_posix(), (each.as_posix() for each in _neighbours(path)))
    names = [posixpath.relpath(answer, path.parent.as_posix()) for answer in answers]
    return _folder_set(path.parent, {path.name: names})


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
    inputs = (
        each for each in _neighbours(answer) if is_input(each.as_posix()) or each.suffix == other_suffix
    )
    return [each for each in inputs if answers_among(each.as_posix(), [answer.as_posix()])]


def names_in(folder: Path) -> list[str]:
    """The files in a folder and below it that are not hidden, in natural order. Raises OSError."""
    names = list(islice(_walk(folder), MAX_SET_FILES + 1))
    check_file_count(len(names))
    return sorted(names, key=natural_key)


def check_file_count(count: int) -> None:
    if count > MAX_SET_FILES:
        raise OSError(errno.EFBIG, tr("a set of tests may have at most {most:,} files", most=MAX_SET_FILES))


def check_unpacked_size(size: int) -> None:
    if size > MAX_INPUT_BYTES:
        raise OSError(errno.EFBIG, tr("the tests in a zip may have at most {most} MiB", most=MAX_INPUT_MIB))


def _neighbours(path: Path) -> Iterator[Path]:
    """Yield the files in the path's folder. For in/ and out/, or input/ and output/, yield those of both."""
    folder = path.parent
    names = next((pair for pair in ANSWER_FOLDERS.items() if folder.name in pair), [folder.name])
    for name in names:
        with suppress(OSError), os.scandir(folder.parent / name) as entries:
            yield from (Path(entry) for entry in entries if entry.is_file())


def _open_folder(path: Path) -> TestSet:
    return _folder_set(path, pairs_in(names_in(path)))


def _folder_set(path: Path, pairs: Pairs) -> TestSet:
    return TestSet(path, pairs, lambda name: storage.read_bytes(path / name), is_zip=False)


def _walk(folder: Path, prefix: str = "") -> Iterator[str]:
    """Yield the files below a folder that are not hidden. Links to folders are skipped, as they may loop."""
    with os.scandir(folder) as entries:
        for entry in entries:
            if is_hidden(entry.name):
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
    pairs = pairs_in({name for name, _ in named})
    wanted = {*pairs, *chain.from_iterable(pairs.values())}
    members: dict[str, zipfile.ZipInfo] = {}
    for name, member in named:
        if name in wanted:
            _check_member(member)
            if members.setdefault(name, member) is not member:
                raise OSError(errno.EINVAL, tr("the zip holds two files named {name}", name=repr(name)))
    check_unpacked_size(sum(member.file_size for member in members.values()))
    return TestSet(path, pairs, partial(_unpack, archive, members), is_zip=True)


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
