"""New, Open and Save."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.editing.transforms import blank
from dungeon_studio.core.search.solution import unfinished
from dungeon_studio.core.text.reader import Reading, load
from dungeon_studio.core.text.writer import encode
from dungeon_studio.gui.flows.dialogs import ask
from dungeon_studio.gui.flows.file_io import FileIO, read_path
from dungeon_studio.gui.state.source_file import SourceFile, Stamp, stamp_of
from dungeon_studio.gui.views.dialogs.size import SizeDialog
from dungeon_studio.resources import FOLDER

MOST_RECENT = 10


def examples() -> dict[str, Path]:
    """By title. A file's name gives its place and its title, as in 2-five-floors.in."""
    paths = sorted((FOLDER / "examples").glob("*.in"))
    return {path.stem.partition("-")[2].replace("-", " ").title(): path for path in paths}


class Files(FileIO):
    @property
    def recent(self) -> list[Path]:
        return [Path(name) for name in self.work.settings.get("recent", list[str]())]

    def ask_for_blank(self, title: str, accept: str) -> Dungeon | None:
        dialog = SizeDialog(self.window, title, accept)
        if not dialog.ask():
            return None
        solid = dialog.solid.isChecked()
        self.work.options.set("material", "open" if solid else "wall")
        return blank(dialog.fields.shape, wall=solid)

    def new(self) -> None:
        if self.may_discard() and (dungeon := self.ask_for_blank("New File", "Create")):
            self.open_untitled([dungeon])

    def open(self, path: Path | None = None) -> bool:
        if not (self.may_discard() and (path := path or self.choose_to_open("Open"))):
            return False
        path = path.absolute()
        stamp = stamp_of(path)  # taken first, so that a change during the reading is noticed
        if not (received := self.read_file(path)):
            return False
        self._load(path, stamp, *received)
        return True

    def reopen_last(self) -> None:
        """Nobody asked for this file just now, so a failure is no reason to stop them."""
        for path in self.recent[:1]:
            with suppress(OSError, ValueError):
                stamp = stamp_of(path)
                reading = self.work.wait(f"Opening {path.name}…", partial(read_path, path))
                self._load(path, stamp, reading, repaired=False)

    def open_example(self, path: Path) -> None:
        if self.may_discard():
            self.open_untitled(load(path))

    def open_untitled(self, dungeons: list[Dungeon]) -> None:
        self.document.load(dungeons, SourceFile())
        self.note("")

    def save(self) -> bool:
        return self._save_to(self.document.source.path) if self.document.source.path else self.save_as()

    def save_as(self) -> bool:
        path = self.choose_to_save("Save As", self.suggested())
        return path is not None and self._save_to(path)

    def may_discard(self) -> bool:
        self.work.editor.finish()
        if not self.document.is_modified:
            return True
        question = f"Save the changes to {self.document.source.name}?"
        answer = ask(self.window, question, "If you do not, they are lost.", "Save", "Discard")
        return self.save() if answer == "Save" else answer is not None

    def _load(self, path: Path, stamp: Stamp, reading: Reading, repaired: bool) -> None:
        self.document.load(
            reading.dungeons, SourceFile(path, reading.newline, reading.loses_text, stamp), repaired
        )
        self.show_notes(path.name, reading.notes)
        self._remember(path)

    def _save_to(self, path: Path) -> bool:
        source, dungeons = self.document.source, self.document.dungeons
        if source.path and path.resolve() == source.path.resolve() and (risk := _risk_of_overwriting(source)):
            answer = ask(self.window, f"Overwrite {source.name}?", risk, "Save As…", "Overwrite")
            if answer != "Overwrite":
                return answer is not None and self.save_as()
        if not (written := self.write(path, partial(encode, dungeons, source.newline))):
            return False
        self.document.mark_saved(
            dungeons, replace(source, path=written, loses_text=False, stamp=stamp_of(written))
        )
        self._remember(written)
        problem = unfinished(dungeons)
        self.note(f"Saved, but a judge will not accept it yet: {problem}." if problem else "")
        return True

    def _remember(self, path: Path) -> None:
        others = [each for each in self.recent if each != path]
        self.work.settings.set("recent", [str(each) for each in [path, *others][:MOST_RECENT]])


def _risk_of_overwriting(source: SourceFile) -> str | None:
    if source.is_outdated:
        return "Another program has changed the file since you opened it. Its changes would be lost."
    if source.loses_text:
        return "The file holds text that was skipped or not read. That text would be lost."
    return None
