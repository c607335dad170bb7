"""The report on a solution that failed, beside its input as text."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QPlainTextEdit

from dungeon_studio.core.text.writer import dumps
from dungeon_studio.core.translation import tr
from dungeon_studio.gui.features.tester.failure import Failure
from dungeon_studio.gui.widgets.labels import Label
from dungeon_studio.gui.widgets.layouts import STRETCH, column, push_button, row, text_box

MAX_CHARACTERS = 200_000


class FailurePanel(QFrame):
    run_again = Signal()
    watch = Signal()
    copy_input = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.report = text_box(tr("Result"), read_only=True)
        self.report.setLineWrapMode(QPlainTextEdit.LineWrapMode.WidgetWidth)
        self.input = text_box(tr("Input"), read_only=True)
        self._input_title = Label(name="title")
        self._run_again = push_button(tr("Run Again"), self.run_again.emit)
        self._run_again.setToolTip(tr("Repeat the whole test, with your program as it is now"))
        self._watch = push_button(tr("Watch It Go Wrong"), self.watch.emit)
        self._watch.setToolTip(tr("Play a search with this mistake beside breadth-first search"))
        left = column(
            row(Label(tr("Your solution"), "title"), STRETCH, self._watch, self._run_again), self.report
        )
        copy = push_button(tr("Copy"), self.copy_input.emit)
        layout = row(left, column(row(self._input_title, STRETCH, copy), self.input), spacing=12, margin=8)
        layout.setStretch(0, 5)
        layout.setStretch(1, 2)
        self.setLayout(layout)

    def show_failure(self, failure: Failure) -> None:
        text = dumps(failure.dungeons)
        self.input.setPlainText(text if len(text) <= MAX_CHARACTERS else text[:MAX_CHARACTERS] + "…")
        self._input_title.setText(tr("Input that fails"))
        self.report.setPlainText(failure.report)
        self._run_again.setVisible(failure.attempt is not None)
        self._watch.setVisible(failure.mistake is not None)

    def show_result(self, text: str) -> None:
        """Show how a later run went, which brought no new input."""
        self._input_title.setText(tr("Input that failed"))
        self.report.setPlainText(text)
        self._watch.hide()
