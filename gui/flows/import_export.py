"""Importing, exporting and copying judge text, answers, tests and directions."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PySide6.QtGui import QGuiApplication

from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.progress import Progress
from dungeon_studio.core.search.solution import answer_line, unfinished_sentence
from dungeon_studio.core.system_errors import cause_of
from dungeon_studio.core.testsets.pairing import natural_key
from dungeon_studio.core.testsets.reading import inputs_beside
from dungeon_studio.core.testsets.writing import write_test_set
from dungeon_studio.core.text.errors import FormatError
from dungeon_studio.core.text.reader import Reading, read
from dungeon_studio.core.text.writer import encode
from dungeon_studio.core.translation import tr, tr_count, tr_list
from dungeon_studio.gui.flows.answer_files import AnswerFiles, answers_content
from dungeon_studio.gui.flows.file_io import (
    Content,
    FileIO,
    Opened,
    judge_text,
    notes_text,
    read_regular_file,
    unless_changed,
)
from dungeon_studio.gui.flows.files import Files
from dungeon_studio.gui.flows.user_interface import UserInterface
from dungeon_studio.gui.state.answer_gate import AnswerGate
from dungeon_studio.gui.state.document import Document, EditError

MAX_NOTES = 8


@dataclass
class ImportExport:
    document: Document
    gate: AnswerGate
    files: Files
    answer_files: AnswerFiles
    io: FileIO
    ui: UserInterface

    def import_files(self) -> None:
        """Add the dungeons of all the files as one step, or of none if one cannot be read."""
        paths = sorted(self.ui.choose_several(tr("Import")), key=lambda path: natural_key(path.as_posix()))
        self._add(tr("Import"), [(path.name, self.io.read_file(path).reading) for path in paths])

    def import_text(self, text: str) -> None:
        name = tr("Pasted text")
        self._add(tr("Paste Dungeons"), [(name, self.io.parse(name, text, read)[0])])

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

    def export_tests(self, rows: Sequence[int]) -> None:
        """Write a numbered pair of input and answer for each of these dungeons."""
        dungeons = self.document.dungeons
        for row in rows:
            if dungeons[row].missing:
                raise EditError(
                    tr(
                        "A test needs a start (S) and an exit (E), which dungeon {number} lacks.",
                        number=row + 1,
                    )
                )
        question = tr_count(
            "Export the chosen dungeon as a test?", "Export the {count} chosen dungeons as tests?", len(rows)
        )
        details = tr("Each becomes a pair of files: 1.in and 1.out, 2.in and 2.out, and so on.")
        if len(rows) > 1:
            details += "\n" + tr("Tests of one dungeon each cannot expose state that is left over.")
        to_zip = self.ui.confirm(question, details, tr("To a Folder…"), tr("To a Zip…")) == 1
        while True:
            path = self._choose_for_tests(to_zip)
            try:
                write = partial(write_test_set, path, [[dungeons[row]] for row in rows], ".out")
                self.ui.wait(tr("Saving {name}…", name=path.name), write, commits=True)
                break
            except OSError as error:
                why = tr("Nothing was written: {cause}.", cause=cause_of(error))
                self.ui.confirm(
                    tr("Cannot export to {name}", name=path.name), f"{why}\n{path}", tr("Choose Another…")
                )
        self.io.on_written()
        self.ui.status(tr_count("Exported {count} test", "Exported {count} tests", len(rows)))

    def minutes(self, dungeons: Sequence[Dungeon]) -> list[int | None]:
        """The answer to each dungeon."""
        if problem := unfinished_sentence(dungeons):
            raise EditError(tr("There are no answers yet.") + " " + problem)
        return self.gate.all_minutes(dungeons)

    def copy_answers(self) -> None:
        done = tr_count("Copied {count} answer", "Copied {count} answers", len(self.document.dungeons))
        self._copy("".join(f"{answer_line(each)}\n" for each in self.minutes(self.document.dungeons)), done)

    def export_answers(self) -> None:
        """Write the answers to all the dungeons, but never beside an input file that they do not match."""
        self.minutes(self.document.dungeons)
        filters = tr("Answers (*.out *.ans);;All files (*)")
        path = self.ui.suggested_path(".ans" if self.ui.suggested_path(".ans").exists() else ".out")
        self.io.export_by_name(tr("Export Answers"), path, self._answers_for, filters)

    def _answers_for(self, path: Path) -> Content:
        document, dungeons = self.document, self.document.dungeons
        beside = self.ui.wait(tr("Checking…"), partial(_input_beside, path, self.ui.suggested_path().suffix))
        needs_save = False
        if beside and (found := tuple(beside.reading.dungeons)) != dungeons:
            name = beside.source.name
            problem = tr("These answers would not match {name}.", name=name)
            if needs_save := bool(beside.source.path and document.source.is_at(beside.source.path)):
                self.ui.confirm(problem, tr("Your changes to it are not saved yet."), tr("Save and Export"))
            elif unfinished := unfinished_sentence(found):
                self.ui.fail(problem, unfinished)
            else:
                details = tr("That file holds other dungeons than this window.")
                self.ui.confirm(problem, details, tr("Export Its Answers"))
                dungeons = found
        if needs_save:  # first, since the save may fail, be cancelled or go elsewhere
            input_path = document.source.path
            self.files.save(checks_answers=False)
            if document.source.path != input_path:
                raise EditError(tr("The answers were not exported, since the file has another name now."))
        source = document.source if needs_save else beside and beside.source
        stamps = {source.path: source.stamp} if source and source.path else {}
        return unless_changed(stamps, answers_content(dungeons, document.source.newline))

    def copy_directions(self) -> None:
        if (analysis := self.gate.current_solution) and (route := analysis.route):
            text = self.ui.wait(tr("Copying…"), lambda progress: tr_list(route.directions(progress)))
            self._copy(text, tr("Copied the directions"))

    def _choose_for_tests(self, to_zip: bool) -> Path:
        if not to_zip:
            return self.ui.choose_folder(tr("Export Tests to an Empty Folder"))
        return self.ui.choose_new(tr("Export Tests"), self.ui.suggested_path(".zip"), tr("Zips (*.zip)"))

    def _add(self, label: str, readings: Sequence[tuple[str, Reading]]) -> None:
        dungeons = [dungeon for _, reading in readings for dungeon in reading.dungeons]
        self.document.append(label, dungeons)
        notes = [line for name, reading in readings for line in notes_text(name, reading).splitlines()]
        if (more := len(notes) - MAX_NOTES) > 0:
            notes[MAX_NOTES:] = [
                tr_count("There is {count} more note.", "There are {count} more notes.", more)
            ]
        self.ui.notice("\n".join(notes))
        self.ui.status(tr_count("Added {count} dungeon", "Added {count} dungeons", len(dungeons)))

    def _copy(self, text: str, done: str) -> None:
        QGuiApplication.clipboard().setText(text)
        self.ui.status(done)


def _input_beside(answer: Path, usual_suffix: str, progress: Progress) -> Opened | None:
    """The input file that a judge would pair with this answer file, if there is one that can be read."""
    for path in inputs_beside(answer, usual_suffix):
        with suppress(OSError, FormatError):
            return read_regular_file(path, progress)
    return None
