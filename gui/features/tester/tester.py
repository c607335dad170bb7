"""What the buttons of the Test panel do."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from pathlib import Path

from PySide6.QtCore import QTemporaryDir

from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.mistakes.table import Mistake
from dungeon_studio.core.system_errors import cause_of
from dungeon_studio.core.tester.asking import Unanswered
from dungeon_studio.core.tester.batch import ProgramResult, csv_table
from dungeon_studio.core.tester.build import CompileError
from dungeon_studio.core.tester.command_line import is_class, join_command, parse_words
from dungeon_studio.core.tester.inputs import Input
from dungeon_studio.core.tester.languages import is_source
from dungeon_studio.core.tester.program_map import MAX_MAP_CELLS, ProgramMap
from dungeon_studio.core.tester.report import Report, output_report
from dungeon_studio.core.tester.runner import CannotStart
from dungeon_studio.core.tester.session import DEFAULT_TIME_LIMIT, map_of
from dungeon_studio.core.tester.students import Student, students_of
from dungeon_studio.core.translation import tr, tr_count
from dungeon_studio.gui.features.tester.form import PROGRAM_TAB, Form
from dungeon_studio.gui.features.tester.inputs import CannotTest, chosen_inputs, inputs_version
from dungeon_studio.gui.features.tester.map_view import MapView
from dungeon_studio.gui.features.tester.panel import TesterPanel
from dungeon_studio.gui.features.tester.results import Results
from dungeon_studio.gui.state.edit_error import EditError
from dungeon_studio.gui.state.signals import connect_all
from dungeon_studio.gui.window.feature import Context

CLASS_SHARE = 0.6
"""The share of the window's width that the panel takes for the table of a class."""

Watch = Callable[[Mistake, Dungeon], object]
"""A function that opens a window to play, on a dungeon, a search that makes a known mistake."""


class Tester:
    """Owns the Test panel and its results."""

    def __init__(self, context: Context, watch: Watch | None) -> None:
        self._state, self._flows, self._ui = context.state, context.flows, context.flows.ui
        self._panels, self._centre, self._watch = context.window.panels, context.centre, watch
        self.map_view = MapView()
        self._offered: ProgramMap | None = None  # the map of the report in view
        self._pasted: Path | None = None
        settings = self._ui.settings
        self.form = form = Form(settings.get("command", ""), settings.get("time_limit", DEFAULT_TIME_LIMIT))
        self.results = Results(self._subject, context.window)
        self.panel = panel = TesterPanel(self.results, form, context.window, can_watch=watch is not None)
        for signal, command in (
            (form.choose_files, self._choose_files),
            (form.choose_folder, self._choose_folder),
            (form.run, self._run),
            (form.cancel, self.results.cancel),
            (form.copy_input, lambda: self._flows.import_export.copy_dungeons(self._dungeons())),
            (form.save_input, lambda: self._flows.import_export.export_dungeons(self._dungeons(), "tests")),
            (form.compare, self._compare),
            (panel.table.save, self._save_table),
            (panel.view.input.add, partial(self._with_report, self._add_input)),
            (panel.view.input.copy, partial(self._with_report, self._copy_input)),
            (panel.view.input.watch, partial(self._with_report, self._watch_mistake)),
            (panel.view.show_map, lambda: self._show_map(self._offered)),
            (panel.view.map_own_dungeon, self._map_own_dungeon),
            (panel.close_clicked, self._close),
        ):
            signal.connect(partial(self._flows.perform, self._run_or_show_problem, command))
        self._state.open_set.changed.connect(self._on_set_changed)
        self._state.editor.mode_changed.connect(lambda: panel.setEnabled(self._state.editor.is_writable))
        changes = form.tabs.currentChanged, form.test_on.currentIndexChanged, self._state.document.changed
        connect_all([*changes, form.output.textChanged], self.results.mark_stale_rows)
        document, panel = self._state.document, self.panel
        looks_away = document.changed, document.moved, self._state.editor.mode_changed, self.map_view.closed
        connect_all([*looks_away, self._state.gate.changed], partial(self._show_map, None))
        panel.visibilityChanged.connect(lambda: self._show_map(None) if panel.isHidden() else None)
        panel.report_changed.connect(self._on_report_changed)
        self._on_set_changed()

    def show(self) -> None:
        self._panels.show_task(self.panel)
        (self.form.program if self.form.program.isVisible() else self.form.output).setFocus()

    def offer(self, paths: Sequence[Path]) -> None:
        """Show the Test panel with these source files, or this folder, filled in and ready to run."""
        self.results.clear()
        self.form.tabs.setCurrentIndex(PROGRAM_TAB)
        several = join_command([str(path.absolute()) for path in paths])
        self.form.program.setText(str(paths[0].absolute()) if len(paths) == 1 else several)
        self.show()

    def offer_text(self, source: str, suffix: str) -> None:
        """Save pasted source code to a temporary file, and show the Test panel ready to run it."""
        self._pasted = Path(self._temporary_folder.filePath(f"pasted{suffix}"))
        self._pasted.write_bytes(source.encode(errors="replace"))
        self.offer([self._pasted])

    @cached_property
    def _temporary_folder(self) -> QTemporaryDir:
        folder = QTemporaryDir()
        self.panel.destroyed.connect(lambda: folder.remove())
        return folder

    def _close(self) -> None:
        if self.results.is_running:
            self.results.cancel()
        self._panels.hide_task(self.panel)

    def _on_report_changed(self) -> None:
        seen = self.panel.report.map if self.panel.report else None
        if seen is not self._offered:
            self._offered = seen
            self._show_map(seen if self.panel.isVisible() else None)

    def _show_map(self, seen: ProgramMap | None) -> None:
        """Show a map in place of the document, or for None the document again."""
        if seen:
            self.map_view.show_map(seen, self._state.options.index_base, is_sample=seen is self._offered)
        self._centre.cover(self.map_view, shown=seen is not None)

    def _map_own_dungeon(self) -> None:
        dungeon, submission = self._state.document.current, self.panel.row.submission
        if not (dungeon and dungeon.start and submission) or dungeon.size > MAX_MAP_CELLS:
            raise EditError(
                tr("A map needs a dungeon with S, of at most {most:,} cells.", most=MAX_MAP_CELLS)
            )
        ask = partial(map_of, submission, dungeon, self.form.time_limit.value())
        try:
            self._show_map(self._ui.wait(tr("Asking the program…"), ask))
        except (CannotStart, CompileError, Unanswered) as error:
            raise EditError(tr("The program gives no answers for this dungeon. Run shows why.")) from error

    def _run_or_show_problem(self, command: Callable[[], object]) -> None:
        """Run a button's command, and show any CannotTest error in the panel, in place of a verdict."""
        try:
            command()
        except CannotTest as error:
            self.results.set_result(ProgramResult("", None, str(error)))

    def _choose_files(self) -> None:
        paths = self._ui.choose_several(tr("Choose Your Source File or Program"), tr("All files (*)"))
        if len(paths) > 1 and (other := next((path for path in paths if not is_source(path)), None)):
            raise CannotTest(tr("{name} is not C, C++, Java or Python. Choose it alone.", name=other.name))
        self.offer(paths)

    def _choose_folder(self) -> None:
        self.offer([self._ui.choose_folder(tr("Choose a Folder of Source Files"))])

    def _run(self) -> None:
        text, time_limit = self.form.program.text(), self.form.time_limit.value()
        try:
            words = parse_words(text)
        except ValueError as error:
            raise CannotTest(tr("Cannot run: {cause}.", cause=error)) from error
        self._ui.settings.set("time_limit", time_limit)
        if words != [str(self._pasted)]:  # which is gone by the next start
            self._ui.settings.set("command", text)
        if is_class(words):
            students, note = self._students(list(map(Path, words)))
            self.results.test_many(students, self._inputs(), time_limit, note)
            self._panels.widen_task(self.panel, CLASS_SHARE)
        else:
            self.results.test_one(words, self._inputs(), time_limit)

    def _students(self, paths: list[Path]) -> tuple[list[Student], str]:
        """The students in these files and folders, and a sentence on any files that were skipped."""
        try:
            label = tr("Reading {name}…", name=paths[0].name)
            students, others = self._ui.wait(label, lambda _: students_of(paths))
        except OSError as error:
            name = Path(error.filename).name
            raise CannotTest(
                tr("{name} cannot be read: {cause}.", name=name, cause=cause_of(error))
            ) from error
        if not others:
            return students, ""
        return students, tr_count(
            "{count} file is passed over, {name}, as it is not C, C++, Java or Python.",
            "{count} files are passed over, such as {name}, as they are not C, C++, Java or Python.",
            len(others),
            name=others[0].name,
        )

    def _compare(self) -> None:
        compare = partial(output_report, self._dungeons(), self.form.output.toPlainText())
        self.results.set_result(ProgramResult("", self._ui.wait(tr("Solving…"), compare)))

    def _save_table(self) -> None:
        table = csv_table(row.result or ProgramResult(row.name, None) for row in self.results.rows)
        path = self._ui.suggested_path().with_name("results.csv")
        self._flows.io.export(tr("Save Table"), path, lambda _: [table], tr("CSV files (*.csv)"))

    def _subject(self) -> object:
        form, tests = self.form, inputs_version(self.form.choice, self._state.document, self._state.open_set)
        return tests, form.tabs.currentIndex() != PROGRAM_TAB and [form.output.toPlainText()]

    def _inputs(self) -> list[Input]:
        return chosen_inputs(self.form.choice, self._state.document, self._state.open_set, self._ui.wait)

    def _dungeons(self) -> list[Dungeon]:
        """The dungeons of all the chosen tests, as one input for a user who runs the program by hand."""
        return [dungeon for each in self._inputs() for dungeon in each.dungeons]

    def _with_report(self, command: Callable[[Report], None]) -> None:
        if report := self.panel.report:
            command(report)

    def _add_input(self, report: Report) -> None:
        document = self._state.document
        first = len(document.dungeons)
        document.append(tr("Add the Failing Input"), report.dungeons)
        document.go_to_dungeon(first + report.failing)
        self._flows.commands.solve()

    def _copy_input(self, report: Report) -> None:
        self._flows.import_export.copy_dungeons(report.dungeons)

    def _watch_mistake(self, report: Report) -> None:
        if self._watch and report.mistake_to_watch:
            self._watch(report.mistake_to_watch, report.dungeons[report.failing])

    def _on_set_changed(self) -> None:
        self.form.offer_choices(has_set=self._state.open_set.tests is not None)
