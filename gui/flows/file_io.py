"""Reads and writes files for the user: shows progress and errors, and offers another name."""

import errno
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from dungeon_studio.core import storage
from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.progress import Progress
from dungeon_studio.core.system_errors import cause_of
from dungeon_studio.core.text.errors import FormatError
from dungeon_studio.core.text.writer import encode
from dungeon_studio.core.translation import tr
from dungeon_studio.gui.flows.file_reading import (
    STANDARD_INPUT_PATH,
    FileContents,
    MendableError,
    require_regular,
)
from dungeon_studio.gui.flows.user_interface import UserInterface
from dungeon_studio.gui.state.edit_limits import require_fit
from dungeon_studio.gui.state.jobs import Task
from dungeon_studio.gui.state.source_file import Stamp, stamp_of

Content = Callable[[Progress], Iterable[bytes]]
"""A function that makes the bytes of a file, on a worker thread."""


def judge_text(dungeons: Sequence[Dungeon], newline: str) -> Content:
    """A function that makes the bytes of an input file with these dungeons."""

    def content(progress: Progress) -> Iterable[bytes]:
        require_fit(dungeons, newline)
        return encode(dungeons, newline, progress)

    return content


def unless_changed(stamps: Mapping[Path, Stamp], content: Content) -> Content:
    """Wrap `content` so that writing it raises OSError if another program has changed one of these files.

    A stamp identifies the version of a file that was seen earlier.
    """

    def guarded(progress: Progress) -> Iterator[bytes]:
        yield from content(progress)
        for path, stamp in stamps.items():
            if stamp_of(path) != stamp:
                raise OSError(errno.EAGAIN, tr("Another program has just changed {name}", name=path.name))

    return guarded


@dataclass
class FileIO:
    """Runs the reading and writing of files in the background, and tells the user how it went."""

    ui: UserInterface
    on_written: Callable[[], None]
    can_mend: bool = False
    """Whether the window has a place in which to mend unreadable text."""

    def read(self, path: Path, task: Task[FileContents], *, mends: bool = False) -> FileContents:
        """Run a task that reads this file. On failure, show the error and raise Cancelled.

        With `mends` and `can_mend`, a syntax error that the user could correct in the text pane is not shown,
        but raised as a MendableError.
        """
        name = tr("Standard input") if path == STANDARD_INPUT_PATH else path.name
        try:
            return self.ui.wait(tr("Opening {name}…", name=name), task)
        except OSError as error:
            why = tr("{cause}.\n{path}", cause=cause_of(error), path=path)
            self.ui.fail(tr("Cannot open {name}", name=name), why)
        except FormatError as error:
            if mends and self.can_mend and isinstance(error, MendableError):
                raise
            self.ui.fail(tr("Cannot read {name}", name=name), str(error))

    def write(self, path: Path, content: Content) -> Stamp:
        """Write a file atomically, and return the stamp that identifies this version. Raises OSError."""
        stamp = self.ui.wait(
            tr("Saving {name}…", name=path.name), partial(write_file, path, content), commits=True
        )
        self.ui.status(tr("Saved {name}", name=path.name))
        self.on_written()
        return stamp

    def write_or_choose_another(
        self, path: Path, content_for: Callable[[Path], Content | None], choose: Callable[[Path], Path]
    ) -> tuple[Path, Stamp]:
        """Write to `path` or, after a failure, where the user chooses. Return the path and its stamp.

        `content_for` is called for every name that is tried, so all checks of a name belong in it. It returns
        None if the user wants another name.
        """
        while True:
            try:
                if content := content_for(path):
                    return path, self.write(path, content)
            except OSError as error:
                why = tr(
                    "{cause}. That file is as it was, and your work is still here.", cause=cause_of(error)
                )
                self.ui.confirm(tr("Cannot save {name}", name=path.name), f"{why}\n{path}", tr("Save As…"))
            path = choose(path)

    def export(self, title: str, suggested: Path, content: Content, filters: str = "") -> Path:
        """Ask for a file name, and write `content` there. Return the path that was written."""
        return self.export_by_name(title, suggested, lambda _: content, filters)

    def export_by_name(
        self, title: str, suggested: Path, content_for: Callable[[Path], Content], filters: str = ""
    ) -> Path:
        """Ask for a name, and write what `content_for` makes for that name."""
        choose = partial(self.ui.choose_to_export, title, filters=filters)
        return self.write_or_choose_another(choose(suggested), content_for, choose)[0]


def write_file(path: Path, content: Content, progress: Progress) -> Stamp:
    """Write a file without any dialog, and return the stamp that identifies this version. Raises OSError."""
    require_regular(path)
    stamp = stamp_of(path)

    def chunks() -> Iterator[bytes]:
        yield from content(progress)
        if stamp_of(path) not in (stamp, ()):
            raise OSError(errno.EAGAIN, tr("Another program has just changed {name}", name=path.name))
        progress(1)  # the last chance to cancel

    storage.save(path, chunks())
    return stamp_of(path)
