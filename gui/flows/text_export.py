"""Exports dungeons as an input file, an answer file or a set of tests."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from dungeon_studio.core.generators.pitfalls import missing_pitfalls
from dungeon_studio.core.progress import Progress
from dungeon_studio.core.search.solution import unfinished_sentence
from dungeon_studio.core.system_errors import cause_of
from dungeon_studio.core.testsets.reading import answers_beside, inputs_beside
from dungeon_studio.core.testsets.writing import write_test_set
from dungeon_studio.core.text.errors import FormatError
from dungeon_studio.core.translation import tr, tr_count
from dungeon_studio.gui.flows.answer_files import answers_content
from dungeon_studio.gui.flows.file_io import Content, FileIO, unless_changed
from dungeon_studio.gui.flows.file_reading import FileContents, read_regular_file
from dungeon_studio.gui.flows.files import Files
from dungeon_studio.gui.flows.import_export import ImportExport
from dungeon_studio.gui.flows.user_interface import UserInterface
from dungeon_studio.gui.state.chosen import ChosenRows
from dungeon_studio.gui.state.document import Document
from dungeon_studio.gui.state.edit_error import EditError
from dungeon_studio.gui.state.history import Dungeons
from dungeon_studio.gui.views.dialogs.export_text import ExportTextDialog, TextKind
from dungeon_studio.gui.widgets.dialog import run_modally


@dataclass
class TextExport:
    """The command that asks which dungeons to export as text, and in which form, and writes them."""

    document: Document
    chosen: ChosenRows
    files: Files
    import_export: ImportExport
    io: FileIO
    ui: UserInterface

    def run(self, kind: TextKind = TextKind.INPUT, *, only_chosen: bool = False) -> None:
        """Show the export dialog, preset to `kind` and `only_chosen`, and write what the user chooses."""
        dialog = ExportTextDialog(self.ui.window, self.document.dungeons, self.chosen.rows)
        dialog.kinds[kind].setChecked(True)
        if only_chosen and dialog.chosen.isEnabled():
            dialog.chosen.setChecked(True)
        run_modally(dialog)
        rows = dialog.rows
        dungeons = tuple(self.document.dungeons[row] for row in rows)
        tag = _numbers(rows) if dialog.chosen.isChecked() else ""
        if dialog.kind is TextKind.INPUT:
            self.import_export.export_dungeons(dungeons, tag or "copy")
        elif unfinished := unfinished_sentence(self.document.dungeons, rows):
            raise EditError(unfinished)
        elif dialog.kind is TextKind.ANSWERS:
            self._export_answers(dungeons, tag)
        else:
            self._export_tests(dialog)

    def write_set(self, write: Callable[[Path, Progress], None], suggested_zip: Path | None) -> Path:
        """Ask for a zip or, if none is suggested, for an empty folder, until `write` succeeds there."""
        while True:
            if suggested_zip:
                path = self.ui.choose_to_save(
                    tr("Export Tests"), suggested_zip, tr("Zips (*.zip)"), keeps_suffix=True
                )
            else:
                path = self.ui.choose_folder(tr("Export Tests to an Empty Folder"))
            try:
                self.ui.wait(tr("Saving {name}…", name=path.name), partial(write, path), commits=True)
            except OSError as error:
                why = tr("Nothing was written: {cause}.", cause=cause_of(error))
                self.ui.confirm(
                    tr("Cannot export to {name}", name=path.name), f"{why}\n{path}", tr("Choose Another…")
                )
            else:
                self.io.on_written()
                return path

    def _export_tests(self, dialog: ExportTextDialog) -> None:
        tests, suffix, to_zip = dialog.tests, dialog.suffix.currentText(), dialog.to_zip
        if dialog.pitfalls.isChecked():
            tests = [*tests[:-1], [*tests[-1], *missing_pitfalls(tests)]]

        def write(path: Path, progress: Progress) -> None:
            write_test_set(path, tests, suffix, progress, replaces_zip=to_zip)

        path = self.write_set(write, self.ui.suggested_path(".zip") if to_zip else None)
        count = len(tests)
        self.ui.status(
            tr_count(
                "Exported {count} test to {name}", "Exported {count} tests to {name}", count, name=path.name
            )
        )

    def _export_answers(self, dungeons: Dungeons, tag: str) -> None:
        path = self.ui.suggested_path(".out")
        if tag:
            path = path.with_stem(f"{path.stem}-{tag}")
        elif source := self.document.source.path:
            path = source.parent / next(iter(answers_beside(source)), path.name)
        filters = tr("Answers (*.out *.ans);;All files (*)")
        self.io.export_by_name(tr("Export Answers"), path, partial(self._answers_for, dungeons), filters)

    def _answers_for(self, dungeons: Dungeons, path: Path) -> Content:
        """The content for an answer file of this name, which must match any input beside it."""
        document = self.document
        beside = self.ui.wait(tr("Checking…"), partial(_input_beside, path, self.ui.suggested_path().suffix))
        if beside is None or beside.source.path is None:
            return answers_content(dungeons, document.source.newline)
        input_path, stamp, stored = beside.source.path, beside.source.stamp, tuple(beside.reading.dungeons)
        problem = tr("These answers would not match {name}.", name=input_path.name)
        if stored != dungeons and dungeons == document.dungeons and document.source.is_at(input_path):
            self.ui.confirm(problem, tr("Your changes to it are not saved yet."), tr("Save and Export"))
            self.files.save(checks_answers=False)  # first, since it may fail, be cancelled or go elsewhere
            if not document.source.is_at(input_path):
                raise EditError(tr("The answers were not exported, since the file has another name now."))
            stored, stamp = dungeons, document.source.stamp
        elif stored != dungeons:
            if unfinished := unfinished_sentence(stored):
                self.ui.fail(problem, unfinished)
            self.ui.confirm(problem, tr("That file holds other dungeons."), tr("Export Its Answers"))
        return unless_changed({input_path: stamp}, answers_content(stored, document.source.newline))


def _numbers(rows: Sequence[int]) -> str:
    return f"{rows[0] + 1}-{rows[-1] + 1}" if rows[1:] else str(rows[0] + 1)


def _input_beside(answer: Path, usual_suffix: str, progress: Progress) -> FileContents | None:
    """The input file that a judge would pair with this answer file, if there is one that can be read."""
    for path in inputs_beside(answer, usual_suffix):
        with suppress(OSError, FormatError):
            return read_regular_file(path, progress)
    return None
