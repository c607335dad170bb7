"""The one window in which the failures of tested solutions are shown."""

from functools import partial
from typing import cast

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QLayout, QSplitter, QWidget

from dungeon_studio.core.tester.runner import CannotStart
from dungeon_studio.core.translation import tr
from dungeon_studio.gui.features.comparison.feature import ComparisonFeature
from dungeon_studio.gui.features.tester.failure import Failure
from dungeon_studio.gui.features.tester.failure_panel import FailurePanel
from dungeon_studio.gui.features.tester.feature import SolutionTesterFeature
from dungeon_studio.gui.shell.controller import WindowController
from dungeon_studio.gui.widgets.layouts import column, container

PANEL_HEIGHT = 210


class FailureWindow(QObject):
    """Puts the report above an ordinary window's grid, until something else is opened there."""

    def __init__(self, controller: WindowController, failure: Failure) -> None:
        self._window = window = controller.window
        super().__init__(window)
        self._state, self._flows, self._failure = controller.workspace, controller.flows, failure
        self._panel = panel = FailurePanel()
        middle = cast(QWidget, window.centralWidget())  # it stays, or the docks would spread into its place
        splitter = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False)
        splitter.addWidget(panel)
        splitter.addWidget(container(cast(QLayout, middle.layout())))
        splitter.setStretchFactor(1, 1)
        splitter.setSizes([PANEL_HEIGHT, PANEL_HEIGHT])
        middle.setLayout(column(splitter))
        controller.centre.canvas.setFocus()
        panel.run_again.connect(partial(self._flows.perform, self._run_again))
        panel.watch.connect(partial(self._flows.perform, self._watch))
        panel.copy_input.connect(partial(self._flows.perform, self._copy_input))
        self._state.editor.mode_changed.connect(self._on_mode_changed)
        self._state.document.loaded.connect(self._leave_if_replaced)
        self._show(failure)

    def replace(self, failure: Failure) -> None:
        """Show another failure, unless the user would rather keep their edits of this one."""
        self._window.setWindowState(self._window.windowState() & ~Qt.WindowState.WindowMinimized)
        self._window.raise_()
        self._window.activateWindow()
        self._state.editor.end_modes()
        self._flows.perform(self._show, failure)

    def _show(self, failure: Failure) -> None:
        self._flows.files.confirm_discard()
        self._failure, document = failure, self._state.document
        self._flows.files.open_untitled(list(failure.dungeons))
        document.go_to_dungeon(failure.failing)
        self._state.options.view.set("sheet" if len(document.current.levels) > 1 else "grid")
        self._flows.commands.solve()
        self._panel.show_failure(failure)

    def _run_again(self) -> None:
        if attempt := self._failure.attempt:
            try:
                report = self._window.findChildren(SolutionTesterFeature)[0].flow.test(attempt)
            except CannotStart as error:
                self._panel.show_result(tr("Cannot run: {cause}.", cause=error))
                return
            if not report.dungeons:
                self._panel.show_result(report.text)
            self._state.messages.status.emit(tr("Ran again: {verdict}", verdict=tr(report.verdict.value)))

    def _watch(self) -> None:
        if mistake := self._failure.mistake:
            self._window.findChildren(ComparisonFeature)[0].watch(
                mistake, self._failure.dungeons[self._failure.failing]
            )

    def _copy_input(self) -> None:
        self._flows.import_export.copy_dungeons(self._failure.dungeons)

    def _on_mode_changed(self) -> None:
        self._panel.setHidden(not self._state.editor.has_tools)

    def _leave_if_replaced(self) -> None:
        if self._state.document.dungeons != tuple(self._failure.dungeons):
            self._panel.hide()
            self._panel.deleteLater()
            self.setParent(None)
            self.deleteLater()
