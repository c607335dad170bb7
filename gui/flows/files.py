"""New, Open and Save."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.search.solution import unfinished_sentence
from dungeon_studio.core.text.reader import load
from dungeon_studio.core.translation import tr
from dungeon_studio.gui.flows.file_io import FileIO, Opened, judge_text, notes_text, read_regular_file
from dungeon_studio.gui.flows.user_interface import UserInterface
from dungeon_studio.gui.state.document import Document
from dungeon_studio.gui.state.source_file import SourceFile
from dungeon_studio.resources import FOLDER

MOST_RECENT = 10


def examples() -> dict[str, Path]:
    """The example files by title. A file's name gives its place and its title, as in 2-five-floors.in."""
    paths = sorted((FOLDER / "examples").glob("*.in"))
    return {path.stem.partition("-")[2].replace("-", " ").title(): path for path in paths}


@dataclass
class Files:
    document: Document
    io: FileIO
    ui: UserInterface

    @property
    def recent(self) -> list[Path]:
        return [Path(name) for name in self.ui.settings.get("recent", list[str]())]

    def new(self, ask_for_dungeon: Callable[[], Dungeon]) -> None:
        self.confirm_discard()
        self.open_untitled([ask_for_dungeon()])

    def open(self, path: Path | None = None) -> None:
        self.confirm_discard()
        self._load(self.io.read_file(path or self.ui.choose_to_open(tr("Open"))))

    def reopen_last(self) -> None:
        """Open the most recent file. Nobody asked for it just now, so a failure passes in silence."""
        for path in self.recent[:1]:
            with suppress(OSError, ValueError):
                label = tr("Opening {name}…", name=path.name)
                self._load(self.ui.wait(label, partial(read_regular_file, path)))

    def open_example(self, path: Path) -> None:
        self.confirm_discard()
        self.open_untitled(load(path))

    def open_untitled(self, dungeons: list[Dungeon]) -> None:
        self.document.load(dungeons, SourceFile())
        self.ui.notice("")

    def save(self) -> None:
        self._save_to(self.document.source.path or self._choose(self.ui.suggested_path()))

    def save_as(self) -> None:
        self._save_to(self._choose(self.ui.suggested_path()))

    def confirm_discard(self) -> None:
        """Offer to save any changes."""
        if self.document.is_modified:
            question = tr("Save the changes to {name}?", name=self.document.source.name)
            if self.ui.confirm(question, tr("If you do not, they are lost."), tr("Save"), tr("Discard")) == 0:
                self.save()

    def _choose(self, suggested: Path) -> Path:
        return self.ui.choose_to_save(tr("Save As"), suggested)

    def _load(self, opened: Opened) -> None:
        self.document.load(opened.reading.dungeons, opened.source, opened.repaired)
        self.ui.notice(notes_text(opened.source.name, opened.reading))
        if opened.source.path:
            self._remember(opened.source.path)

    def _save_to(self, path: Path) -> None:
        source, dungeons = self.document.source, self.document.dungeons
        if risk := self.ui.wait(tr("Saving {name}…", name=path.name), lambda _: _risk(path, source)):
            question = tr("Overwrite {name}?", name=source.name)
            if self.ui.confirm(question, risk, tr("Save As…"), tr("Overwrite")) == 0:
                self.save_as()
                return
        path, stamp = self.io.write(path, judge_text(dungeons, source.newline), self._choose)
        self.document.mark_saved(dungeons, SourceFile(path, source.newline, stamp=stamp))
        self._remember(path)
        problem = unfinished_sentence(dungeons)
        warning = tr("The file is saved, but a judge will not accept it yet.")
        self.ui.notice(f"{warning} {problem}" if problem else "")

    def _remember(self, path: Path) -> None:
        others = [each for each in self.recent if each != path]
        self.ui.settings.set("recent", [str(each) for each in [path, *others][:MOST_RECENT]])


def _risk(path: Path, source: SourceFile) -> str | None:
    """What would be lost by saving to this path, if it is the open file's."""
    if not source.is_at(path):
        return None
    if source.is_outdated():
        return tr("Another program has changed the file since you opened it. Its changes would be lost.")
    if source.loses_text:
        return tr("The file holds text that was skipped or not read. That text would be lost.")
    return None
