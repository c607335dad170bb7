"""Files: read within the input limit, and saved whole or not at all."""

import errno
import os
import shutil
import stat
import sys
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from dungeon_studio.core.limits import MAX_INPUT_BYTES

TOO_LARGE = f"the input may be at most {MAX_INPUT_BYTES // 2**20} MiB, but is larger"

_READ_STEP = 2**20
_RETRY_PAUSES = (0.02, 0.05, 0.1, 0.2, 0.4)  # seconds


class TooLargeError(OSError):
    """The input is past our limit."""


def read_bytes(path: str | os.PathLike[str]) -> bytes:
    """The whole file. Raises OSError, and TooLargeError before reading a file that is past the limit."""
    with Path(path).open("rb") as file:
        return read_stream(file)


def read_stream(stream: BinaryIO) -> bytes:
    """The rest of a file or pipe. A pipe tells no size, so it is read until it passes the limit."""
    known_size = os.fstat(stream.fileno()).st_size
    chunks, size = [], 0
    while max(size, known_size) <= MAX_INPUT_BYTES:
        wanted = max(known_size + 1 - size, _READ_STEP)
        chunks.append(chunk := stream.read(wanted))
        size += len(chunk)
        if len(chunk) < wanted and size <= MAX_INPUT_BYTES:  # to ask again would make a terminal wait
            return b"".join(chunks)
    raise TooLargeError(errno.EFBIG, TOO_LARGE)


def save(path: str | os.PathLike[str], chunks: Iterable[bytes]) -> None:
    """Write a file. If anything fails, `chunks` included, the old file is whole and nothing else is left.

    Links and permissions are kept. A device or a pipe is written, not replaced. Raises OSError.
    """
    try:
        if os.fspath(path).endswith(("/", os.sep)):  # Path would drop the slash
            raise IsADirectoryError(errno.EISDIR, "This names a folder, not a file")
        old = _status(Path(path))
        if old and (not stat.S_ISREG(old.st_mode) or _names_descriptor(Path(path))):
            with Path(path).open("ab") as stream:
                stream.writelines(chunks)
        else:
            _replace(Path(os.path.realpath(path)), old, chunks)
    except OSError as error:  # name the user's file, not our temporary one
        raise OSError(error.errno, error.strerror or str(error), os.fspath(path)) from error


def _status(path: Path) -> os.stat_result | None:
    try:
        return path.stat()
    except FileNotFoundError:
        return None


def _names_descriptor(path: Path) -> bool:
    """Such a name may lead to a regular file, but one that a shell holds open and must not lose."""
    return path.as_posix().startswith(("/dev/stdout", "/dev/stderr", "/dev/fd/", "/proc/self/fd/"))


def _replace(target: Path, old: os.stat_result | None, chunks: Iterable[bytes]) -> None:
    # Replacing needs no right to the file itself, and root has every right, so look at the mode too.
    if old and not (old.st_mode & 0o222 and os.access(target, os.W_OK)):
        raise PermissionError(errno.EACCES, "The file is read-only")
    if not target.parent.exists():
        raise FileNotFoundError(errno.ENOENT, "The folder does not exist")
    temporary = target.with_name(f".dungeon-{os.urandom(6).hex()}.tmp")
    mode = 0o600 if old else 0o666  # private until it has the old file's permissions
    try:
        with open(temporary, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            if old:
                _copy_permissions(target, old, temporary)
            file.writelines(chunks)
            file.flush()
            os.fsync(file.fileno())
        _rename_patiently(temporary, target)
    except BaseException:
        with suppress(OSError):
            temporary.unlink()
        raise
    _sync_folder(target.parent)


def _copy_permissions(source: Path, status: os.stat_result, copy: Path) -> None:
    """As far as we are allowed to, and the file system has them."""
    if sys.platform != "win32":
        for owner, group in ((-1, status.st_gid), (status.st_uid, -1)):
            with suppress(OSError):
                os.chown(copy, owner, group)
    with suppress(OSError):
        shutil.copystat(source, copy)  # the mode and access lists, but also the times
        os.utime(copy)


def _rename_patiently(source: Path, target: Path) -> None:
    """A sync client or a virus scanner may hold either file for a moment."""
    for pause in _RETRY_PAUSES:
        try:
            source.replace(target)
            return
        except OSError as error:
            if error.errno not in (errno.EACCES, errno.EPERM, errno.EBUSY):
                raise
        time.sleep(pause)
    source.replace(target)


def _sync_folder(folder: Path) -> None:
    """Make the rename survive a power cut, where folders can be synced."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
