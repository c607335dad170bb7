"""Test My Solution."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from PySide6.QtWidgets import QWidget

from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.judging.command_line import NeedsCompiling, split_command, suggest_command
from dungeon_studio.core.judging.compare import first_difference
from dungeon_studio.core.judging.session import DEFAULT_TIME_LIMIT, CannotStart, built_in_tests, judge
from dungeon_studio.core.progress import Cancelled
from dungeon_studio.core.search.solution import unfinished
from dungeon_studio.gui.flows.dialogs import Flow
from dungeon_studio.gui.flows.import_export import ImportExport
from dungeon_studio.gui.state.document import EditError
from dungeon_studio.gui.state.workspace import Workspace
from dungeon_studio.gui.views.dialogs.tester import TesterDialog

ShowFailure = Callable[[list[Dungeon], int, str], None]
"""Opens dungeons in a new window, at one of them, with a note."""


class SolutionTester(Flow):
    def __init__(
        self, window: QWidget, work: Workspace, import_export: ImportExport, show_failure: ShowFailure
    ) -> None:
        super().__init__(window, work)
        self._import_export, self._show_failure = import_export, show_failure
        settings = work.settings
        self.dialog = dialog = TesterDialog(
            window, settings.get("command", ""), settings.get("time_limit", DEFAULT_TIME_LIMIT)
        )
        dialog.browse.connect(partial(self._report, self._browse))
        dialog.run.connect(partial(self._report, self._run))
        dialog.copy_input.connect(partial(self._report, self._copy_input))
        dialog.save_input.connect(partial(self._report, self._save_input))
        dialog.compare.connect(partial(self._report, self._compare))

    def _report(self, step: Callable[[], str]) -> None:
        self.dialog.report.clear()
        self.dialog.activateWindow()
        with suppress(Cancelled):
            try:
                self.dialog.report.setPlainText(step())
            except (CannotStart, NeedsCompiling, EditError) as error:
                self.dialog.report.setPlainText(str(error))

    def _tests(self) -> Sequence[Dungeon]:
        if self.dialog.built_in.isChecked():
            return self.work.wait("Making the tests…", lambda _: built_in_tests())
        if problem := unfinished(self.document.dungeons):
            raise EditError(f"The document cannot be a test yet: {problem}.")
        if not self.document.dungeons:
            raise EditError("The document has no dungeons to test on.")
        return self.document.dungeons

    def _browse(self) -> str:
        if path := self.choose_to_open("Choose Your Program", "All files (*)"):
            self.dialog.command.setText(suggest_command(path))
        return ""

    def _run(self) -> str:
        text, time_limit = self.dialog.command.text(), self.dialog.time_limit.value()
        try:
            command = split_command(text)
        except ValueError as error:
            return f"Cannot run: {error}."
        self.work.settings.set("command", text)
        self.work.settings.set("time_limit", time_limit)
        report = self.work.wait("Testing your solution…", partial(judge, command, self._tests(), time_limit))
        if report.dungeons:
            self._show_failure(report.dungeons, report.failing, report.describe(with_errors=False))
        return report.describe()

    def _copy_input(self) -> str:
        self._import_export.copy_dungeons(self._tests())
        return "The input is on the clipboard."

    def _save_input(self) -> str:
        self._import_export.export_dungeons(self._tests(), "tests")
        return ""

    def _compare(self) -> str:
        tests = self._tests()
        difference = first_difference(self._import_export.minutes(tests), self.dialog.output.toPlainText())
        if difference is None:
            return f"Accepted: {len(tests):,} of {len(tests):,} answers are right."
        text = f"{difference.verdict.value} on dungeon {difference.index + 1:,}.\n"
        text += f"Expected: {difference.expected}\nActual:   {difference.actual}"
        if tests is self.document.dungeons:
            self.document.go(dungeon=difference.index)
            self.work.solve()
        else:
            self._show_failure(list(tests), difference.index, text)
        return text
