"""The file that a document came from."""

from dataclasses import dataclass, field
from pathlib import Path

from dungeon_studio.core.translation import tr
from dungeon_studio.gui.state.history import Dungeons, FaultyText

Stamp = tuple[int, ...]


def stamp_of(path: Path) -> Stamp:
    """A value that changes whenever the file is written or replaced. Empty if there is no file."""
    try:
        status = path.stat()
    except OSError:
        return ()
    return status.st_mtime_ns, status.st_size, status.st_ino


@dataclass(frozen=True)
class SourceFile:
    """The file that a document was read from or saved to, and what that file holds.

    It alone says what would be lost: by closing the document (`holds`), or by saving over the file
    (`lost_by_saving`).
    """

    path: Path | None = None
    newline: str = "\n"
    loses_text: bool = False
    """Whether the file holds text that we skipped, and that saving would drop."""
    stamp: Stamp = ()
    """The file's version (see `stamp_of`) when we last read or wrote it, to notice changes by others."""
    member: Path | None = None
    """For a file inside a zip, its location, such as tests.zip/1.in. Such a file has no `path` to save to."""
    dungeons: Dungeons | None = field(default=None, compare=False)
    """The dungeons that the file held when we last read or wrote it; None if that is not known."""
    text: FaultyText | None = None
    """The file's text, if it has a syntax error."""
    is_gone: bool = False
    """Whether the file no longer holds `dungeons`, since another program has removed or changed it."""

    def holds(self, dungeons: Dungeons) -> bool:
        return dungeons is self.dungeons and not self.is_gone

    def lost_by_saving(self, path: Path) -> str | None:
        """A warning if saving to this path would lose outside changes or unread text; else None."""
        if self.is_at(path) and self.is_outdated():
            return tr("Another program has changed the file since you opened it. Its changes would be lost.")
        if self.is_at(path) and self.loses_text:
            return tr("The file holds text that was skipped or not read. That text would be lost.")
        return None

    @property
    def location(self) -> Path | None:
        return self.path or self.member

    @property
    def name(self) -> str:
        return tr("Untitled") if self.location is None else self.location.name

    def is_at(self, path: Path) -> bool:
        """Whether the path leads to this file, perhaps by a link."""
        try:
            return self.path is not None and self.path.samefile(path)
        except OSError:
            return False

    def is_outdated(self) -> bool:
        """Whether another program has changed the file since we read or wrote it."""
        return self.path is not None and stamp_of(self.path) not in (self.stamp, ())
