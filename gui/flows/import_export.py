"""Imports dungeons, exports them as one file, and copies judge text, answers and directions."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PySide6.QtGui import QGuiApplication

from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.search.solution import answer_line, unfinished_sentence
from dungeon_studio.core.text.writer import encode
from dungeon_studio.core.translation import tr, tr_count, tr_list
from dungeon_studio.gui.flows.answer_files import AnswerFiles
from dungeon_studio.gui.flows.file_io import FileIO, judge_text
from dungeon_studio.gui.flows.file_reading import (
    FileContents,
    MendableError,
    notes_text,
    read_file,
    read_text,
)
from dungeon_studio.gui.flows.user_interface import UserInterface
from dungeon_studio.gui.state.answer_gate import AnswerGate
from dungeon_studio.gui.state.document import Document
from dungeon_studio.gui.state.edit_error import EditError
from dungeon_studio.gui.state.jobs import Task
from dungeon_studio.gui.state.source_file import SourceFile

MAX_NOTES = 12


@dataclass
class ImportExport:
    """The commands that add dungeons from other files or pasted text, and that export or copy them."""

    document: Document
    gate: AnswerGate
    answer_files: AnswerFiles
    io: FileIO
    ui: UserInterface

    def import_files(self) -> None:
        paths = self.ui.choose_several(tr("Import"))
        self._add(tr("Import"), {path: partial(read_file, path) for path in paths})

    def import_text(self, text: str) -> None:
        self._add(tr("Paste Dungeons"), {Path(tr("Pasted text")): partial(read_text, text, SourceFile())})

    def text_of(self, dungeons: Sequence[Dungeon]) -> str:
        data = self.ui.wait(tr("Copying…"), lambda progress: b"".join(encode(dungeons, "\n", progress)))
        return data.decode()

    def copy_dungeons(self, dungeons: Sequence[Dungeon]) -> None:
        done = tr_count("Copied {count} dungeon", "Copied {count} dungeons", len(dungeons))
        self._copy(self.text_of(dungeons), done)

    def export_dungeons(self, dungeons: Sequence[Dungeon], tag: str) -> None:
        path = self.ui.suggested_path()
        content = judge_text(dungeons, self.document.source.newline)
        path = self.io.export(tr("Export"), path.with_stem(f"{path.stem}-{tag}"), content)
        if problem := unfinished_sentence(dungeons):
            self.ui.notice(tr("A judge will not accept the exported file.") + " " + problem)
        self.answer_files.offer_to_rewrite(path)

    def minutes(self, dungeons: Sequence[Dungeon]) -> list[int | None]:
        """The minutes of each dungeon's shortest route; None if trapped. Raises EditError without S or E."""
        if problem := unfinished_sentence(dungeons):
            raise EditError(tr("There are no answers yet.") + " " + problem)
        return self.gate.all_minutes(dungeons)

    def copy_answers(self) -> None:
        done = tr_count("Copied {count} answer", "Copied {count} answers", len(self.document.dungeons))
        self._copy("".join(f"{answer_line(each)}\n" for each in self.minutes(self.document.dungeons)), done)

    def copy_directions(self) -> None:
        if (analysis := self.gate.current_solution) and (route := analysis.route):
            text = self.ui.wait(tr("Copying…"), lambda progress: tr_list(route.directions(progress)))
            self._copy(text, tr("Copied the directions"))

    def _add(self, label: str, tasks: Mapping[Path, Task[FileContents]]) -> None:
        """Append the dungeons that the tasks read, as one undo step. If one task fails, nothing is added.

        But a single text with a syntax error goes to the text pane, where the user can correct it.
        """
        mends = len(tasks) == 1 and self.document.faulty_text is None
        try:
            readings = [
                (path.name, self.io.read(path, task, mends=mends).reading) for path, task in tasks.items()
            ]
        except MendableError as error:
            self.document.append_text(label, error.text)
            self.ui.status(str(error))
            return
        dungeons = [dungeon for _, reading in readings for dungeon in reading.dungeons]
        self.document.append(label, dungeons)
        notes = [line for name, reading in readings for line in notes_text(name, reading).splitlines()]
        if (more := len(notes) - MAX_NOTES) > 0:
            notes[MAX_NOTES:] = [
                tr_count("There is {count} more note.", "There are {count} more notes.", more)
            ]
        added = tr_count("{count} dungeon added", "{count} dungeons added", len(dungeons))
        self.ui.messages.hint.emit("\n".join([added, *notes]))

    def _copy(self, text: str, done: str) -> None:
        QGuiApplication.clipboard().setText(text)
        self.ui.status(done)
