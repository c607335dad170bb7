"""The commands New, Open and Save, and the list of recent files."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.file_tree import is_folder_or_zip
from dungeon_studio.core.progress import Progress
from dungeon_studio.core.search.solution import unfinished_sentence
from dungeon_studio.core.system_errors import cause_of
from dungeon_studio.core.testsets.reading import TestSet, open_test_set
from dungeon_studio.core.text.errors import FormatError
from dungeon_studio.core.text.reader import load
from dungeon_studio.core.translation import tr
from dungeon_studio.gui.flows.answer_files import AnswerFiles
from dungeon_studio.gui.flows.faulty_text import (
    confirm_discarding_text,
    load_unreadable,
    require_something_to_save,
    unsaved_text_notice,
)
from dungeon_studio.gui.flows.file_io import Content, FileIO, judge_text, unless_changed
from dungeon_studio.gui.flows.file_reading import (
    STANDARD_INPUT_PATH,
    FileContents,
    MendableError,
    notes_text,
    read_file,
    read_regular_file,
    read_test,
)
from dungeon_studio.gui.flows.user_interface import UserInterface
from dungeon_studio.gui.state.document import Document
from dungeon_studio.gui.state.jobs import Task
from dungeon_studio.gui.state.open_files import is_open_elsewhere
from dungeon_studio.gui.state.open_set import OpenSet
from dungeon_studio.gui.state.source_file import SourceFile, stamp_of
from dungeon_studio.resources import FOLDER

MAX_RECENT_FILES = 10


def examples() -> dict[str, Path]:
    """The example files by title."""
    names = {
        tr("Statement Sample"): "1-statement-sample",
        tr("Three Floors"): "2-three-floors",
        tr("Rooms and Stairs"): "3-rooms-and-stairs",
        tr("Maze"): "4-maze",
        tr("Trapped"): "5-trapped",
        tr("Deep Caves"): "6-deep-caves",
        tr("Wrong Searches"): "7-wrong-searches",
    }
    return {title: FOLDER / "examples" / f"{name}.in" for title, name in names.items()}


@dataclass
class Files:
    """The commands that replace the document, or save it."""

    document: Document
    open_set: OpenSet
    answer_files: AnswerFiles
    io: FileIO
    ui: UserInterface
    handlers: list[Callable[[Path], bool]] = field(default_factory=list)
    """Functions by which features may open a path, such as a source file. Each returns True if it did."""

    @property
    def recent(self) -> list[Path]:
        return [Path(name) for name in self.ui.settings.get("recent", list[str]())]

    def new(self, ask_for_dungeon: Callable[[], Dungeon]) -> None:
        self.confirm_discard()
        self.open_untitled([ask_for_dungeon()])

    def open(self, path: Path | None = None) -> None:
        """Open a file, or a folder or zip of tests."""
        if path and self._is_taken_over(path):
            return
        self.confirm_discard()
        filters = tr("Judge files and zips (*.in *.txt *.dat *.zip);;All files (*)")
        chosen = path or self.ui.choose_to_open(tr("Open"), filters)
        if path or not self._is_taken_over(chosen):
            self._open(chosen)

    def open_folder(self) -> None:
        self.confirm_discard()
        if not self._is_taken_over(path := self.ui.choose_folder(tr("Open Folder of Tests"))):
            self._open(path)

    def open_test(self, name: str | None) -> None:
        """Open the named input of the open folder or zip of tests, unless it is open already."""
        if (tests := self.open_set.tests) and name and name != self.open_set.current:
            self.confirm_discard()
            self.open_set.failed_to_open = name
            self._read(tests.path / name, partial(read_test, tests, name))

    def reopen_last(self) -> None:
        """Open the most recent file or set, unless it is open. No error is shown, as nobody asked for it."""
        if self.recent and not is_open_elsewhere(path := self.recent[0]):
            with suppress(OSError, ValueError):
                if is_folder_or_zip(path):
                    self._load_set(path)
                else:
                    label = tr("Opening {name}…", name=path.name)
                    self._load(self.ui.wait(label, partial(read_regular_file, path)))

    def open_example(self, path: Path) -> None:
        self.confirm_discard()
        self.open_untitled(load(path))

    def open_untitled(self, dungeons: list[Dungeon]) -> None:
        self.document.load(dungeons, SourceFile())
        self.ui.notice("")

    def save(self, *, checks_answers: bool = True) -> None:
        require_something_to_save(self.document)
        if self.document.source.member:
            problem = tr("{name} is in a zip, which is read-only.", name=self.document.source.name)
            self.ui.confirm(problem, tr("You can save it as a file of its own."), tr("Save As…"))
        path = self.document.source.path or self._choose(self.ui.suggested_path())
        self._save_to(path, checks_answers=checks_answers)

    def save_as(self) -> None:
        require_something_to_save(self.document)
        self._save_to(self._choose(self.ui.suggested_path()))

    def confirm_discard(self) -> None:
        """Offer to save any changes, before the document is replaced. Raises Cancelled."""
        confirm_discarding_text(self.ui)
        if self.document.is_modified and not self.document.is_only_text:
            question = tr("Save the changes to {name}?", name=self.document.source.name)
            if self.ui.confirm(question, tr("If you do not, they are lost."), tr("Save"), tr("Discard")) == 0:
                self.save()

    def _choose(self, suggested: Path) -> Path:
        return self.ui.choose_to_save(tr("Save As"), suggested)

    def _is_taken_over(self, path: Path) -> bool:
        return any(handle(path) for handle in self.handlers)

    def _open(self, path: Path) -> None:
        if path != STANDARD_INPUT_PATH and is_folder_or_zip(path):
            self.load_set(path)
        else:
            self._read(path, partial(read_file, path))
            if not self.document.is_only_text:  # or the next start would not find the user's own file
                self._add_to_recent()

    def load_set(self, path: Path, name: str | None = None) -> None:
        """Open a folder or zip of tests at the named input, or its first. It does not offer to save."""
        try:
            self._load_set(path, name)
        except OSError as error:
            why = tr("It cannot be opened as a set of tests: {cause}.", cause=cause_of(error))
            self.ui.fail(tr("Cannot open {name}", name=path.name), f"{why}\n{path}")

    def _load_set(self, path: Path, name: str | None = None) -> None:
        tests, first = self.ui.wait(tr("Opening {name}…", name=path.name), partial(_read_set, path, name))
        if first is None:
            self.open_untitled([])
            self.ui.notice(tr("No file of the set can be read. Click one to see why."))
        self.open_set.open(tests)
        if first:
            self._load(first)
        self._put_first_in_recent(tests.path)

    def _read(self, path: Path, task: Task[FileContents]) -> None:
        try:
            self._load(self.io.read(path, task, mends=True))
        except MendableError as error:
            load_unreadable(self.ui, error)

    def _load(self, contents: FileContents) -> None:
        self.document.load(contents.reading.dungeons, contents.source)
        self.ui.notice(notes_text(contents.source.name, contents.reading))

    def _save_to(self, path: Path, *, checks_answers: bool = True) -> None:
        source, dungeons = self.document.source, self.document.dungeons

        def content_for(path: Path) -> Content | None:
            label = tr("Saving {name}…", name=path.name)
            stamp, risk = self.ui.wait(label, lambda _: (stamp_of(path), source.lost_by_saving(path)))
            if risk:
                question = tr("Overwrite {name}?", name=source.name)
                if self.ui.confirm(question, risk, tr("Save As…"), tr("Overwrite")) == 0:
                    return None
            return unless_changed({path: stamp}, judge_text(dungeons, source.newline))

        path, stamp = self.io.write_or_choose_another(path, content_for, self._choose)
        self.document.set_source(SourceFile(path, source.newline, stamp=stamp, dungeons=dungeons))
        self._add_to_recent()
        problem = unfinished_sentence(dungeons)
        warning = tr("The file is saved, but a judge will not accept it yet.")
        notices = [f"{warning} {problem}"] if problem else []
        if self.document.faulty_text:
            notices.append(unsaved_text_notice())
        self.ui.notice("\n".join(notices))
        if checks_answers:
            self.answer_files.offer_to_rewrite(path)

    def _add_to_recent(self) -> None:
        """Put the open file first in the recent files or, if it is in the open set of tests, that set."""
        tests = self.open_set.tests
        if path := self.document.source.path:
            self._put_first_in_recent(tests.path if tests and path.is_relative_to(tests.path) else path)

    def _put_first_in_recent(self, path: Path) -> None:
        others = [each for each in self.recent if each != path]
        self.ui.settings.set("recent", [str(each) for each in [path, *others][:MAX_RECENT_FILES]])


def _read_set(path: Path, wanted: str | None, progress: Progress) -> tuple[TestSet, FileContents | None]:
    """Open a folder or zip of tests, and read the input `wanted`, or else the first readable one.

    The contents are None if no input can be read. Raises OSError.
    """
    tests = open_test_set(path.resolve())
    for name in sorted(tests.inputs, key=lambda each: each != wanted):
        progress(0)
        with suppress(OSError, FormatError):
            return tests, read_test(tests, name, progress)
    return tests, None
