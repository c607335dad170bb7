"""Importing, exporting and copying judge text, answers and directions."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtGui import QGuiApplication

from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.search.solution import answer_line, unfinished_sentence
from dungeon_studio.core.text.reader import Reading, read
from dungeon_studio.core.text.writer import encode
from dungeon_studio.core.translation import tr, tr_count
from dungeon_studio.gui.flows.file_io import FileIO, judge_text, notes_text
from dungeon_studio.gui.flows.user_interface import UserInterface
from dungeon_studio.gui.state.document import Document, EditError
from dungeon_studio.gui.state.solver import Solver


@dataclass
class ImportExport:
    document: Document
    solver: Solver
    io: FileIO
    ui: UserInterface

    def import_file(self) -> None:
        path = self.ui.choose_to_open(tr("Import"))
        self._add(tr("Import"), path.name, self.io.read_file(path).reading)

    def import_text(self, text: str) -> None:
        name = tr("Pasted text")
        self._add(tr("Paste Dungeons"), name, self.io.parse(name, text, read)[0])

    def text_of(self, dungeons: Sequence[Dungeon]) -> str:
        data = self.ui.wait(tr("Copying…"), lambda progress: b"".join(encode(dungeons, "\n", progress)))
        return data.decode()

    def copy_dungeons(self, dungeons: Sequence[Dungeon]) -> None:
        done = tr_count("Copied {count} dungeon", "Copied {count} dungeons", len(dungeons))
        self._copy(self.text_of(dungeons), done)

    def export_dungeons(self, dungeons: Sequence[Dungeon], tag: str) -> None:
        path = self.ui.suggested_path()
        content = judge_text(dungeons, self.document.source.newline)
        self.io.export(tr("Export"), path.with_stem(f"{path.stem}-{tag}"), content)
        if problem := unfinished_sentence(dungeons):
            self.ui.notice(tr("A judge will not accept the exported file.") + " " + problem)

    def minutes(self, dungeons: Sequence[Dungeon]) -> list[int | None]:
        """The answer to each dungeon."""
        if problem := unfinished_sentence(dungeons):
            raise EditError(tr("There are no answers yet.") + " " + problem)
        minutes = self.ui.wait(tr("Solving…"), partial(self.solver.answers.complete, list(dungeons)))
        self.solver.refresh()
        return minutes

    def copy_answers(self) -> None:
        done = tr_count("Copied {count} answer", "Copied {count} answers", len(self.document.dungeons))
        self._copy(self._answers("\n"), done)

    def export_answers(self) -> None:
        text = self._answers(self.document.source.newline)
        path = self.ui.suggested_path(".ans" if self.ui.suggested_path(".ans").exists() else ".out")
        filters = tr("Answers (*.out *.ans);;All files (*)")
        self.io.export(tr("Export Answers"), path, lambda _: [text.encode()], filters)

    def copy_directions(self) -> None:
        if (analysis := self.solver.current) and (route := analysis.route):
            text = self.ui.wait(tr("Copying…"), lambda progress: ", ".join(route.directions(progress)))
            self._copy(text, tr("Copied the directions"))

    def _answers(self, newline: str) -> str:
        return "".join(answer_line(minutes) + newline for minutes in self.minutes(self.document.dungeons))

    def _add(self, label: str, name: str, reading: Reading) -> None:
        self.document.append(label, reading.dungeons)
        self.ui.notice(notes_text(name, reading))
        self.ui.status(tr_count("Added {count} dungeon", "Added {count} dungeons", len(reading.dungeons)))

    def _copy(self, text: str, done: str) -> None:
        QGuiApplication.clipboard().setText(text)
        self.ui.status(done)
