"""Test My Solution."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, partial

from dungeon_studio.core import storage
from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.progress import Cancelled
from dungeon_studio.core.search.solution import unfinished_sentence
from dungeon_studio.core.tester.command_line import parse_submission, suggest_command
from dungeon_studio.core.tester.compare import first_difference
from dungeon_studio.core.tester.inputs import Input, built_in_tests
from dungeon_studio.core.tester.report import Report
from dungeon_studio.core.tester.runner import CannotStart
from dungeon_studio.core.tester.session import DEFAULT_TIME_LIMIT, run_tests
from dungeon_studio.core.translation import tr
from dungeon_studio.gui.features.tester.dialog import TesterDialog
from dungeon_studio.gui.features.tester.failure import Attempt, Failure
from dungeon_studio.gui.flows.dungeon_commands import DungeonCommands
from dungeon_studio.gui.flows.import_export import ImportExport
from dungeon_studio.gui.flows.user_interface import UserInterface
from dungeon_studio.gui.state.document import Document, EditError
from dungeon_studio.gui.state.source_file import SourceFile

ShowFailure = Callable[[Failure], None]


@dataclass
class SolutionTester:
    document: Document
    commands: DungeonCommands
    import_export: ImportExport
    ui: UserInterface
    show_failure: ShowFailure

    @cached_property
    def dialog(self) -> TesterDialog:
        command, time_limit = (
            self.ui.settings.get("command", ""),
            self.ui.settings.get("time_limit", DEFAULT_TIME_LIMIT),
        )
        dialog = TesterDialog(self.ui.window, command, time_limit)
        dialog.browse.connect(partial(self._report, self._browse))
        dialog.run.connect(partial(self._report, self._run))
        dialog.copy_input.connect(partial(self._report, self._copy_input))
        dialog.save_input.connect(partial(self._report, self._save_input))
        dialog.compare.connect(partial(self._report, self._compare))
        return dialog

    def show(self) -> None:
        self.dialog.show()
        self.dialog.activateWindow()

    def test(self, attempt: Attempt) -> Report:
        """Run the test, and show the input that fails if there is one. Raises CannotStart."""
        task = partial(run_tests, attempt.solution, [attempt.input], attempt.time_limit)
        report = self.ui.wait(tr("Testing your solution…"), task)
        if report.dungeons:
            mistake = report.mistake_to_watch
            self.show_failure(Failure(report.dungeons, report.failing, report.text, attempt, mistake))
        return report

    def _report(self, step: Callable[[], str]) -> None:
        self.dialog.report.clear()
        self.dialog.activateWindow()
        with suppress(Cancelled):
            try:
                self.dialog.report.setPlainText(step())
            except CannotStart as error:
                self.dialog.report.setPlainText(tr("Cannot run: {cause}.", cause=error))
            except EditError as error:
                self.dialog.report.setPlainText(str(error))

    def _tests(self) -> Sequence[Dungeon]:
        if self.dialog.built_in.isChecked():
            return self.ui.wait(tr("Making the tests…"), lambda _: built_in_tests())
        if problem := unfinished_sentence(self.document.dungeons):
            raise EditError(tr("The document cannot be a test yet.") + " " + problem)
        if not self.document.dungeons:
            raise EditError(tr("The document has no dungeons to test on."))
        return self.document.dungeons

    def _browse(self) -> str:
        path = self.ui.choose_to_open(tr("Choose Your Source File or Program"), tr("All files (*)"))
        self.dialog.command.setText(suggest_command(path))
        return ""

    def _run(self) -> str:
        text, time_limit = self.dialog.command.text(), self.dialog.time_limit.value()
        try:
            solution = parse_submission(text)
        except ValueError as error:
            return tr("Cannot run: {cause}.", cause=error)
        self.ui.settings.set("command", text)
        self.ui.settings.set("time_limit", time_limit)
        return self.test(Attempt(solution, self._input(), time_limit)).text

    def _input(self) -> Input:
        tests, source = self._tests(), self.document.source
        if self.dialog.built_in.isChecked() or self.document.is_modified:
            return Input(tests)
        data = self.ui.wait(tr("Reading {name}…", name=source.name), lambda _: _bytes_of(source))
        return Input(tests, source.name, data)

    def _copy_input(self) -> str:
        self.import_export.copy_dungeons(self._tests())
        return tr("The input is on the clipboard.")

    def _save_input(self) -> str:
        self.import_export.export_dungeons(self._tests(), "tests")
        return ""

    def _compare(self) -> str:
        tests = self._tests()
        difference = first_difference(self.import_export.minutes(tests), self.dialog.output.toPlainText())
        if difference is None:
            return tr("Accepted: {count:,} of {count:,} answers are right.", count=len(tests))
        text = tr(
            "{verdict} on dungeon {number:,}.\nExpected: {expected}\nActual:   {actual}",
            verdict=tr(difference.verdict.value),
            number=difference.index + 1,
            expected=difference.expected,
            actual=difference.actual,
        )
        if tests is self.document.dungeons:
            self.document.go_to_dungeon(difference.index)
            self.commands.solve()
        else:
            self.show_failure(Failure(tests, difference.index, text))
        return text


def _bytes_of(source: SourceFile) -> bytes:
    """What the file holds; nothing if there is none, or it is no longer what was opened."""
    with suppress(OSError):
        if source.path and not source.is_outdated():
            return storage.read_bytes(source.path)
    return b""
