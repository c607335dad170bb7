"""Recovery copies on disk. A copy is a line of JSON and then judge text, locked while its program runs."""

import json
import os
import uuid
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QLockFile, QSysInfo

from dungeon_studio.core import storage
from dungeon_studio.core.progress import Progress, no_progress
from dungeon_studio.core.text.reader import read
from dungeon_studio.core.text.writer import encode
from dungeon_studio.core.translation import tr
from dungeon_studio.gui.state.edit_limits import require_fit
from dungeon_studio.gui.state.history import Dungeons, FaultyText
from dungeon_studio.gui.state.settings import home
from dungeon_studio.gui.state.source_file import SourceFile

VERSION = 1


class Snapshot(NamedTuple):
    """The unsaved work of one window."""

    dungeons: Dungeons
    source: SourceFile
    faulty_text: FaultyText | None = None


class FromNewerRelease(Exception):
    """Raised for a copy in a format that only a later release can read."""


def this_computer() -> str:
    """This computer's name as QLockFile writes it, which on Windows may differ from the host name."""
    return os.environ.get("COMPUTERNAME") or QSysInfo.machineHostName()


def recovery_folder() -> Path:
    return home() / "recovery"


class RecoveryCopy:
    """One file of unsaved work, and its lock."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or recovery_folder() / f"{uuid.uuid4().hex}.recovery"
        self._lock = QLockFile(str(self.path.with_suffix(".lock")))
        self._lock.setStaleLockTime(0)  # only the owner's death frees it, never its age

    @classmethod
    def left_over(cls) -> Iterator["RecoveryCopy"]:
        """Yield the copies that no running program on this computer owns, and lock each if possible."""
        for path in sorted(recovery_folder().glob("*.recovery")):
            copy, lock = cls(path), path.with_suffix(".lock")
            with suppress(OSError):  # after a power cut the lock may name no owner, and so never go stale
                if not lock.read_bytes()[:1].isdigit():
                    lock.unlink()
            if copy._lock.tryLock(0) or copy.other_computer or not _is_running(copy._owner[0]):
                yield copy

    @property
    def is_ours(self) -> bool:
        """Whether we hold the lock. If not, the copy's owner may be alive, and we must not change it."""
        return self._lock.isLocked()

    @property
    def other_computer(self) -> str | None:
        """The name of the computer that holds the lock, unless that is this one."""
        return None if self._owner[1] in ("", this_computer()) else self._owner[1]

    @property
    def _owner(self) -> tuple[int, str]:
        """The process and the computer that the lock names; 0 and "" if there is none."""
        process, computer, _ = self._lock.getLockInfo()
        return process, computer

    def write(self, snapshot: Snapshot, progress: Progress = no_progress) -> None:
        require_fit(snapshot.dungeons, "\n")
        self.path.parent.mkdir(parents=True, exist_ok=True)
        if not (self.is_ours or self._lock.tryLock(0)):
            raise OSError(0, tr("The folder cannot be written"))
        source = snapshot.source
        header = {
            "version": VERSION,
            "path": source.path and str(source.path),
            "member": source.member and str(source.member),
            "newline": source.newline,
            "loses_text": source.loses_text,
            "stamp": source.stamp,
            "faulty_text": snapshot.faulty_text,
        }
        first_line = json.dumps(header).encode() + b"\n"
        storage.save(self.path, chain([first_line], encode(snapshot.dungeons, "\n", progress)))

    def read(self, progress: Progress = no_progress) -> Snapshot:
        """The work in the copy. Raises OSError, FromNewerRelease, or ValueError for a damaged copy."""
        with self.path.open("rb") as file:
            line, text = file.readline(), file.read()
        try:
            header = json.loads(line)
            if header["version"] > VERSION:
                raise FromNewerRelease
            newline = "\r\n" if header["newline"] == "\r\n" else "\n"
            path, member = (Path(name) if name else None for name in (header["path"], header.get("member")))
            source = SourceFile(path, newline, bool(header["loses_text"]), tuple(header["stamp"]), member)
            typed = header.get("faulty_text")
            faulty_text = FaultyText(str(typed[0]), max(0, int(typed[1]))) if typed else None
        except (LookupError, TypeError, RecursionError) as error:
            raise ValueError(tr("its first line is not a recovery header")) from error
        return Snapshot(tuple(read(text, progress).dungeons), source, faulty_text)

    def set_aside(self) -> Path:
        """Rename a damaged copy to *.damaged, so that it is kept but not offered again.

        Return its new path.
        """
        return self.path.replace(self.path.with_suffix(".damaged"))

    def delete(self) -> None:
        self.path.unlink(missing_ok=True)

    def release(self) -> None:
        self._lock.unlock()


def _is_running(process: int) -> bool:
    import psutil  # here, since it is slow to import and most starts find no locked copy

    return psutil.pid_exists(process or -1)
