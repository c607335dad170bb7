"""The file that a document came from."""

from dataclasses import dataclass
from pathlib import Path

from dungeon_studio.core.translation import tr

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
    """Where a document was read from or saved to, and what the next save must know about that file."""

    path: Path | None = None
    newline: str = "\n"
    loses_text: bool = False
    """Whether the file holds text that we skipped, and that saving would drop."""
    stamp: Stamp = ()
    """The file's version (see `stamp_of`) when we last read or wrote it, to notice changes by others."""
    member: Path | None = None
    """For a file inside a zip, its location, such as tests.zip/1.in. Such a file has no `path` to save to."""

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
