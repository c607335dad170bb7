"""Tells every run of the program which files are open in a window."""

import os
import zlib
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject

from dungeon_studio.gui.state.document import Document
from dungeon_studio.gui.state.open_set import OpenSet
from dungeon_studio.gui.state.settings import home
from dungeon_studio.gui.state.signals import connect_all


class OpenFileLock(QObject):
    """Holds a lock, in the settings' folder, for the file or the set that is open in one window."""

    def __init__(self, document: Document, open_set: OpenSet) -> None:
        super().__init__(document)
        self._document, self._set = document, open_set
        self._path: Path | None = None
        self._lock: QLockFile | None = None
        connect_all([document.changed, open_set.changed], self._update)

    def release(self) -> None:
        self._lock = None  # which unlocks it

    def _update(self) -> None:
        path = self._set.tests.path if self._set.tests else self._document.source.path
        if path != self._path:
            self.release()
            self._path, self._lock = path, _lock_for(path) if path else None
            if self._lock:
                self._lock.tryLock(0)


def is_open_elsewhere(path: Path) -> bool:
    """Whether a window, of this or of another run of the program, has this file or set open."""
    lock = _lock_for(path)
    return not lock.tryLock(0) and lock.error() == QLockFile.LockError.LockFailedError


def _lock_for(path: Path) -> QLockFile:
    lock = QLockFile(str(home() / f"open-{zlib.crc32(os.fsencode(path)):08x}.lock"))
    lock.setStaleLockTime(0)  # only the owner's death frees it, never its age
    return lock
