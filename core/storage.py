"""Reads files, up to a size limit, and saves them atomically."""

import errno
import os
import re
import shutil
import stat
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from dungeon_studio.core.limits import MAX_INPUT_BYTES, MAX_INPUT_MIB
from dungeon_studio.core.translation import tr

if sys.platform != "win32":
    import fcntl

TEMPORARY_PATTERN = ".dungeon-*.tmp"
_RETRY_PAUSES = (0.02, 0.05, 0.1, 0.2, 0.4)  # seconds
_UNLOCKED_SECONDS = 60  # how long a temporary file that cannot show a lock counts as in use


class TooLargeError(OSError):
    """Raised when a file or stream holds more than MAX_INPUT_BYTES."""

    strerror: str

    def __init__(self) -> None:
        cause = tr("the input may be at most {most} MiB, but is larger", most=MAX_INPUT_MIB)
        super().__init__(errno.EFBIG, cause)


def is_special(path: Path) -> bool:
    """Whether the path names a pipe, a device or an open stream, which cannot be replaced or reopened."""
    # A stream may lead to a regular file, which a shell must not lose.
    names_stream = re.match(r"/dev/(std|fd/)|/proc/[^/]+/fd/", path.as_posix())
    return bool(names_stream) or (path.exists() and not path.is_file())


def read_bytes(path: str | os.PathLike[str]) -> bytes:
    """Read a whole file. Raises OSError, which is a TooLargeError if the file is over MAX_INPUT_BYTES."""
    with Path(path).open("rb") as file:
        return read_stream(file)


def read_stream(stream: BinaryIO) -> bytes:
    """Read a file or pipe to its end. Raises TooLargeError if it holds more than MAX_INPUT_BYTES."""
    status = os.fstat(stream.fileno())
    if status.st_size > MAX_INPUT_BYTES:
        raise TooLargeError
    data = stream.read(-1 if stat.S_ISREG(status.st_mode) else MAX_INPUT_BYTES + 1)
    if len(data) > MAX_INPUT_BYTES:
        raise TooLargeError
    return data


def save(path: str | os.PathLike[str], chunks: Iterable[bytes]) -> None:
    """Write a file atomically: if anything fails, even iterating `chunks`, the old file is left as it was.

    Symbolic links and permissions are kept. A device or a pipe is written to, not replaced. Raises OSError.
    """
    try:
        if os.fspath(path).endswith(("/", os.sep)):  # Path would drop the slash
            raise IsADirectoryError(errno.EISDIR, tr("This names a folder, not a file"))
        if is_special(Path(path)):
            with Path(path).open("ab") as stream:
                stream.writelines(chunks)
        else:
            _replace(Path(os.path.realpath(path)), chunks)
    except OSError as error:  # name the user's file, not our temporary one
        raise OSError(error.errno, error.strerror or str(error), os.fspath(path)) from error


@contextmanager
def temporary_folder(parent: Path) -> Iterator[Path]:
    """Make a hidden folder in `parent`, and remove it on leaving the `with` block.

    If the program is killed first, the next save into `parent` removes it.
    """
    remove_stale_temporaries(parent)
    marker = _temporary_in(parent)  # a folder cannot be locked on every system, so this file stands for it
    with ExitStack() as stack:
        stack.callback(_remove_temporary, marker)
        file = stack.enter_context(marker.open("xb"))
        with suppress(OSError):  # some file systems have no locks
            _lock(file)
        file.write(b"\n")
        file.flush()
        _folder_of(marker).mkdir()
        yield _folder_of(marker)


def remove_stale_temporaries(folder: Path) -> None:
    """Delete the temporary files and folders of saves that were killed. Those of running saves stay."""
    for path in _stale_temporaries(folder):
        with suppress(OSError):
            _remove_temporary(path)


def stale_folders(parent: Path) -> list[Path]:
    """The temporary folders whose program was killed."""
    return [folder for folder in map(_folder_of, _stale_temporaries(parent)) if folder.is_dir()]


def _stale_temporaries(folder: Path) -> list[Path]:
    stale = []
    for path in folder.glob(TEMPORARY_PATTERN):
        with suppress(OSError):
            status = path.lstat()
            # A save locks its file before the first byte. Windows refuses to delete an open file.
            is_lockable = status.st_size and sys.platform != "win32"
            is_old = time.time() - status.st_mtime > _UNLOCKED_SECONDS
            if stat.S_ISREG(status.st_mode) and (is_lockable or is_old):
                with path.open("r+b") as file:
                    _lock(file)
                stale.append(path)
    return stale


def _temporary_in(folder: Path) -> Path:
    """A random path in the folder for a hidden temporary file."""
    return folder / TEMPORARY_PATTERN.replace("*", os.urandom(6).hex())


def _folder_of(marker: Path) -> Path:
    return marker.with_stem(marker.stem + "-files")


def _remove_temporary(path: Path) -> None:
    path.unlink(missing_ok=True)  # first, since this is what fails on Windows while it is in use
    shutil.rmtree(_folder_of(path), ignore_errors=True)


def _lock(file: BinaryIO) -> None:
    """Lock a file until it is closed or its process ends. Raises OSError if it is locked already."""
    if sys.platform != "win32":
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)


def _replace(target: Path, chunks: Iterable[bytes]) -> None:
    old = target.stat() if os.path.lexists(target) else None
    # Replacing needs no right to the file itself, and root has every right, so look at the mode too.
    if old and not (old.st_mode & 0o222 and os.access(target, os.W_OK)):
        raise PermissionError(errno.EACCES, tr("The file is read-only"))
    if not target.parent.exists():
        raise FileNotFoundError(errno.ENOENT, tr("The folder does not exist"))
    remove_stale_temporaries(target.parent)
    temporary = _temporary_in(target.parent)
    mode = 0o600 if old else 0o666  # private until it has the old file's permissions
    try:
        with open(temporary, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            with suppress(OSError):  # some file systems have no locks
                _lock(file)
            if old:
                _copy_permissions(target, old, temporary)
            file.writelines(chunks)
            file.flush()
            os.fsync(file.fileno())
            if sys.platform == "win32":  # it cannot rename an open file
                file.close()
            rename_with_retries(temporary, target)
    except BaseException:
        with suppress(OSError):
            temporary.unlink()
        raise
    _sync_folder(target.parent)


def _copy_permissions(source: Path, status: os.stat_result, copy: Path) -> None:
    """Copy the owner, group and mode, as far as we are allowed to and the file system has them."""
    if sys.platform != "win32":
        for owner, group in ((-1, status.st_gid), (status.st_uid, -1)):
            with suppress(OSError):
                os.chown(copy, owner, group)
    with suppress(OSError):
        shutil.copystat(source, copy)  # the mode and access lists, but also the times
        os.utime(copy)


def rename_with_retries(source: Path, target: Path) -> None:
    """Rename, trying again briefly, since a sync client or a virus scanner may hold either file."""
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
    """Flush a folder to disk, where the system allows it, so that a rename in it survives a power cut."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
