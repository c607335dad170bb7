"""Lists and reads the files of a folder or a zip alike. A zip is read in memory, and never unpacked."""

import errno
import io
import os
import re
import sys
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path, PurePosixPath

from dungeon_studio.core import storage
from dungeon_studio.core.limits import MAX_INPUT_BYTES, MAX_INPUT_MIB, MAX_SET_FILES
from dungeon_studio.core.natural_order import natural_key
from dungeon_studio.core.translation import tr

_ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, OverflowError, NotImplementedError)
_ENCRYPTED_FLAG, _UTF8_FLAG = 1, 0x800
ZIP_NAME_ENCODING = "oem" if sys.platform == "win32" else "utf-8"
"""The encoding in which this system's own tools write the names in a zip, without saying so."""


class FileTree:
    """The files of a folder and of those below it, unless hidden. Each is named by its path, with / in it."""

    def __init__(self, path: Path, names: Iterable[str]) -> None:
        self.path, self.names = path, sorted(names, key=natural_key)

    def read(self, name: str) -> bytes:
        """The content of a file, on any thread. Raises OSError."""
        return storage.read_bytes(self.path / name)

    def require_readable(self, names: Iterable[str]) -> None:
        """Raise OSError if it is known beforehand that these files cannot all be read."""


class Zip(FileTree):
    """The files of a zip."""

    def __init__(self, path: Path) -> None:
        try:
            self._archive = zipfile.ZipFile(io.BytesIO(storage.read_bytes(path)))
        except _ZIP_FAULTS as error:
            raise OSError(errno.EINVAL, tr("the file is not a zip, or is damaged")) from error
        files = [member for member in self._archive.infolist() if not member.filename.endswith("/")]
        check_file_count(len(files))
        self._members: dict[str, list[zipfile.ZipInfo]] = {}
        for member in files:
            self._members.setdefault(_name_of(member), []).append(member)
        super().__init__(path, (name for name in self._members if not any(map(is_hidden, name.split("/")))))

    def read(self, name: str) -> bytes:
        member = self._members[name][0]
        try:
            with self._archive.open(member) as file:
                return file.read(member.file_size + 1)  # bounded, since the stated size may be false
        except _ZIP_FAULTS as error:
            raise OSError(errno.EINVAL, tr("the zip is damaged at {name}", name=repr(name))) from error

    def require_readable(self, names: Iterable[str]) -> None:
        size = 0
        for name in names:
            member, *others = self._members[name]
            size += member.file_size
            if others:
                raise OSError(errno.EINVAL, tr("the zip holds two files named {name}", name=repr(name)))
            if member.flag_bits & _ENCRYPTED_FLAG:
                raise OSError(errno.EACCES, tr("the zip is encrypted; unpack it, and open the folder"))
            # With the other methods, zipfile cannot bound what a few bytes unpack to.
            if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                cause = tr("the zip has an unusual compression; unpack it, and open the folder")
                raise OSError(errno.EINVAL, cause)
        check_unpacked_size(size)


def is_folder_or_zip(path: str | os.PathLike[str]) -> bool:
    """Whether the path is a folder, or is named as a zip."""
    return os.path.isdir(path) or is_zip_name(path)  # noqa: PTH112 - `Path.is_dir` can raise


def is_zip_name(path: str | os.PathLike[str]) -> bool:
    return os.fspath(path).lower().endswith(".zip")


def is_hidden(part: str) -> bool:
    """Whether a file or folder of this name is hidden: it begins with a dot, or is a zip's __MACOSX."""
    return (part.startswith(".") and part != "..") or part == "__MACOSX"


def open_tree(path: Path) -> FileTree:
    """List a folder or zip. Raises OSError, with the cause."""
    if not path.is_dir():
        return Zip(path)
    names = list(islice(_walk(path), MAX_SET_FILES + 1))
    check_file_count(len(names))
    return FileTree(path, names)


def check_file_count(count: int) -> None:
    if count > MAX_SET_FILES:
        raise OSError(errno.EFBIG, tr("a folder or zip may have at most {most:,} files", most=MAX_SET_FILES))


def check_unpacked_size(size: int) -> None:
    if size > MAX_INPUT_BYTES:
        raise OSError(errno.EFBIG, tr("the files in a zip may have at most {most} MiB", most=MAX_INPUT_MIB))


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


def _name_of(member: zipfile.ZipInfo) -> str:
    """A member's name. A byte that cannot be decoded is shown as %XX, so that names stay distinct."""
    name = member.orig_filename
    if not member.flag_bits & _UTF8_FLAG:  # zipfile has then assumed the code page of DOS
        name = name.encode("cp437").decode(ZIP_NAME_ENCODING, "surrogateescape")
        name = re.sub("[\udc80-\udcff]", lambda byte: f"%{ord(byte[0]) & 0xFF:X}", name)
    # Some Windows programs write backslashes, and some zips begin every name with ./ or /.
    return PurePosixPath(name.replace("\\", "/").lstrip("/")).as_posix()
