"""The input on which a program fails, as text and as a picture with the true route."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from dungeon_studio.core.limits import JUDGE_SIDE
from dungeon_studio.core.search.analysis import analyse
from dungeon_studio.core.tester.report import Report
from dungeon_studio.core.text.writer import dumps
from dungeon_studio.core.translation import tr
from dungeon_studio.gui.state.scene import Display, Scene
from dungeon_studio.gui.widgets.labels import Label
from dungeon_studio.gui.widgets.layouts import STRETCH, column, push_button, row, text_box
from dungeon_studio.gui.widgets.preview import DungeonPreview

MAX_SHOWN_CELLS = 8 * JUDGE_SIDE**3
"""The largest failing input that the report shows. A larger one can still be opened or copied."""
MIN_LINES, MAX_LINES = 7, 12


def fit_height(box: QPlainTextEdit, lines: int) -> None:
    box.setFixedHeight(round(box.fontMetrics().lineSpacing() * (lines + 1.5)))


class FailingInput(QWidget):
    add = Signal()
    copy = Signal()
    watch = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.text, self.picture = (
            text_box(tr("Input that fails"), read_only=True),
            DungeonPreview(tr("The dungeon that fails, with its true route")),
        )
        add = push_button(tr("Add to the File"), self.add.emit)
        add.setToolTip(tr("Add this input to the open file, to edit it or to keep it as a test."))
        self._watch = push_button(tr("Watch It Go Wrong"), self.watch.emit)
        self._watch.setToolTip(tr("Play a search with this mistake beside breadth-first search."))
        views = row(self.text, self.picture, spacing=6)
        views.setStretch(0, 1)
        views.setStretch(1, 2)
        buttons = row(add, push_button(tr("Copy"), self.copy.emit), self._watch, STRETCH, spacing=6)
        self.setLayout(column(Label(tr("Input that fails"), "title"), views, buttons, spacing=6))

    def show_report(self, report: Report, *, can_watch: bool) -> None:
        self._watch.setVisible(can_watch and report.mistake_to_watch is not None)
        fits = sum(dungeon.size for dungeon in report.dungeons) <= MAX_SHOWN_CELLS
        self.text.setVisible(fits)
        self.picture.setVisible(fits)
        if fits:
            self.text.setPlainText(dumps(report.dungeons).rstrip())
            fit_height(self.text, max(MIN_LINES, min(self.text.blockCount(), MAX_LINES)))
            dungeon = report.dungeons[report.failing]
            self.picture.show_scene(
                Scene(dungeon, analysis=analyse(dungeon), display=Display(explain_trapped=False))
            )
