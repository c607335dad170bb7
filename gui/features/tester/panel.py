"""The Test panel: the form, the table of verdicts for several programs, and the report on one."""

from PySide6.QtCore import QEvent, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QDockWidget, QProgressBar, QSplitter, QToolButton, QWidget

from dungeon_studio.core.tester.report import Report
from dungeon_studio.core.translation import tr
from dungeon_studio.gui.drawing.text import system_font_size
from dungeon_studio.gui.drawing.theme import current_theme
from dungeon_studio.gui.features.tester.form import Form
from dungeon_studio.gui.features.tester.report_view import ReportView
from dungeon_studio.gui.features.tester.results import Results, Row
from dungeon_studio.gui.features.tester.table import ClassTable
from dungeon_studio.gui.state.signals import connect_all
from dungeon_studio.gui.widgets.layouts import STRETCH, column, container, row, with_properties
from dungeon_studio.gui.widgets.style import icon

WIDTH_IN_EMS = 44
STALE_POLL_MS = 500
OWN_KEYS = Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Up, Qt.Key.Key_Down
OWN_SHORTCUTS = QKeySequence.StandardKey.Copy, QKeySequence.StandardKey.SelectAll
"""The keys that go to the panel's controls while it has the focus, and not to the window's actions."""


class TesterPanel(QDockWidget):
    close_clicked = Signal()
    report_changed = Signal()

    def __init__(self, results: Results, form: Form, window: QWidget, *, can_watch: bool) -> None:
        super().__init__(tr("Test"), window)
        self._results, self._can_watch = results, can_watch
        self.form, self.table, self.view = form, ClassTable(results), ReportView()
        self._close = with_properties(
            QToolButton(), autoRaise=True, toolTip=tr("Close"), accessibleName=tr("Close")
        )
        self._close.clicked.connect(self.close_clicked)
        title = row(form.tabs, STRETCH, self._close)
        title.setContentsMargins(0, 0, 4, 0)
        self.setTitleBarWidget(container(title))
        self._progress = with_properties(QProgressBar(), textVisible=False, maximumHeight=6)
        self._progress.setAccessibleName(tr("Testing…"))
        self._splitter = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False)
        self._splitter.addWidget(self.table)
        self._splitter.addWidget(self.view)
        self.view.setMinimumHeight(self.fontMetrics().lineSpacing() * 4)
        top = column(form, self._progress, spacing=6)
        top.setContentsMargins(10, 8, 10, 0)
        body = column(top, self._splitter)
        body.setStretch(1, 1)
        self.setWidget(container(body))

        self._poll = QTimer(self, interval=STALE_POLL_MS)
        self._poll.timeout.connect(results.mark_stale_rows)
        self.visibilityChanged.connect(lambda shown: self._poll.start() if shown else self._poll.stop())
        connect_all([results.reset, results.ended], self._refresh)
        results.reset.connect(self._progress.reset)
        results.row_changed.connect(self._on_row_changed)
        results.progressed.connect(self._on_progressed)
        self.table.tree.itemSelectionChanged.connect(self._show_report)
        form.program.textChanged.connect(self._on_program_changed)
        form.program.textEdited.connect(self._on_program_edited)
        self._refresh()

    @property
    def report(self) -> Report | None:
        """The test report that the panel shows; None if there is none yet."""
        return self.row.result.report if self.row.result else None

    def sizeHint(self) -> QSize:
        return QSize(system_font_size() * WIDTH_IN_EMS, super().sizeHint().height())

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Polish, QEvent.Type.PaletteChange) and self.titleBarWidget():
            self._close.setIcon(icon("close", current_theme()))
        elif isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            modifiers = event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier  # which a Mac's arrows carry
            is_own = event.key() in OWN_KEYS and not modifiers
            event.setAccepted(is_own or any(map(event.matches, OWN_SHORTCUTS)))
            return event.isAccepted()
        return super().event(event)

    @property
    def row(self) -> Row:
        """The row whose report is in view, or else an empty one."""
        rows, index = self._results.rows, self.table.current if self._results.is_table else 0
        return rows[index] if index is not None and index < len(rows) else Row()

    def _refresh(self) -> None:
        results = self._results
        self.form.show_running(running=results.is_running)
        self._progress.setVisible(results.is_running)
        self.table.setVisible(results.is_table)
        self._show_report()

    def _show_report(self) -> None:
        row, results = self.row, self._results
        is_final = results.is_table or not results.is_running
        if not results.rows:
            choose = tr("Choose, drop or paste a program in C, C++, Java or Python, or type any command.")
            message = "\n\n".join([
                tr("Click Run to test this program.") if self.form.program.text().strip() else choose,
                tr("Several files, or a folder, give a table for a whole class."),
                tr("A program runs with all your rights: this is not a sandbox."),
            ])  # fmt: skip
        elif row.result:
            message = "" if is_final else tr("Looking for a smaller input and the cause…")
        elif row not in results.rows:
            message = " ".join([tr("Click a row to see its report."), results.note])
        else:
            message = tr("Testing…") if results.is_running else tr("The test was cancelled.")
        self.view.show_row(row, message, is_final=is_final, can_watch=self._can_watch)
        if results.is_table and (self.view.height() < self.table.height()) == bool(row.result):
            self._splitter.setSizes([200, 300] if row.result else [1000, 1])
            self.table.tree.scrollTo(self.table.tree.currentIndex())
        self.report_changed.emit()

    def _on_row_changed(self, index: int) -> None:
        if self._results.rows[index] is self.row:
            self._show_report()

    def _on_program_changed(self) -> None:
        if not self._results.rows:
            self._show_report()

    def _on_program_edited(self) -> None:
        """Clear a single program's verdict, which would seem to be that of the newly typed name.

        A table of several is kept, since each row names its file.
        """
        if not self._results.is_table:
            self._results.clear()

    def _on_progressed(self, fraction: float) -> None:
        self._progress.setValue(max(self._progress.value(), round(fraction * 100)))
