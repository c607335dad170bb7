"""Recovery copies on disk. Each is a line of JSON and then judge text, locked while its owner lives."""

import json
import uuid
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QLockFile

from dungeon_studio.core import storage
from dungeon_studio.core.progress import Progress, no_progress
from dungeon_studio.core.text.reader import read
from dungeon_studio.core.text.writer import encode
from dungeon_studio.gui.state.history import Dungeons
from dungeon_studio.gui.state.settings import home
from dungeon_studio.gui.state.source_file import SourceFile

VERSION = 1


class Snapshot(NamedTuple):
    dungeons: Dungeons
    source: SourceFile


class FromNewerRelease(Exception):
    """The copy is in a format that only a later release can read."""


class RecoveryCopy:
    def __init__(self, path: Path | None = None) -> None:
        self.path = path or home() / "recovery" / f"{uuid.uuid4().hex}.recovery"
        self._lock = QLockFile(str(self.path.with_suffix(".lock")))
        self._lock.setStaleLockTime(0)  # only the owner's death frees it, never its age

    @classmethod
    def abandoned(cls) -> Iterator["RecoveryCopy"]:
        """The copies of programs that are gone. Each is ours until it is released."""
        for path in sorted((home() / "recovery").glob("*.recovery")):
            copy = cls(path)
            lock = path.with_suffix(".lock")
            with suppress(OSError):
                if not lock.read_bytes()[
                    :1
                ].isdigit():  # after a power cut it may name no owner, and never go stale
                    lock.unlink()
            if copy._lock.tryLock(0):
                yield copy

    def write(self, work: Snapshot, progress: Progress = no_progress) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        if not (self._lock.isLocked() or self._lock.tryLock(0)):
            raise OSError(0, "The recovery folder cannot be written")
        source = work.source
        header = {
            "version": VERSION,
            "path": source.path and str(source.path),
            "newline": source.newline,
            "loses_text": source.loses_text,
            "stamp": source.stamp,
        }
        storage.save(
            self.path, chain([json.dumps(header).encode() + b"\n"], encode(work.dungeons, "\n", progress))
        )

    def read(self, progress: Progress = no_progress) -> Snapshot:
        """Raises OSError, FromNewerRelease, or ValueError for a damaged copy."""
        with self.path.open("rb") as file:
            line, text = file.readline(), file.read()
        try:
            header = json.loads(line)
            if header["version"] > VERSION:
                raise FromNewerRelease
            newline = "\r\n" if header["newline"] == "\r\n" else "\n"
            path = Path(header["path"]) if header["path"] else None
            source = SourceFile(path, newline, bool(header["loses_text"]), tuple(header["stamp"]))
        except (KeyError, TypeError, RecursionError) as error:
            raise ValueError("its first line is not a recovery header") from error
        return Snapshot(tuple(read(text, progress).dungeons), source)

    def set_aside(self) -> Path:
        """Keep a damaged copy for the user to look into, where it is not offered again."""
        return self.path.replace(self.path.with_suffix(".damaged"))

    def delete(self) -> None:
        self.path.unlink(missing_ok=True)

    def release(self) -> None:
        self._lock.unlock()
