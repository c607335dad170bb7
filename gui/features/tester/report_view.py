"""The report on one program: its verdict, the wrong line, the hint and the failing input."""

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QColor, QIcon, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QPlainTextEdit, QScrollArea, QSizePolicy, QWidget

from dungeon_studio.core.tester.batch import ProgramResult
from dungeon_studio.core.tester.compare import Verdict
from dungeon_studio.core.tester.report import Report
from dungeon_studio.core.translation import tr
from dungeon_studio.gui.drawing.theme import DARK, current_theme
from dungeon_studio.gui.features.tester.failing_input import FailingInput, fit_height
from dungeon_studio.gui.features.tester.results import Row
from dungeon_studio.gui.widgets.labels import Label
from dungeon_studio.gui.widgets.layouts import (
    STRETCH,
    column,
    container,
    push_button,
    row,
    text_box,
    with_properties,
)
from dungeon_studio.gui.widgets.style import icon

VERDICT_SCALE = 1.7
MAX_STREAM_LINES = 7


def verdict_icon(result: ProgramResult, side: int) -> QIcon:
    name = "accepted" if result.is_accepted else "failed" if result.report else "untested"
    return icon(f"verdict_{name}", current_theme(), side=side)


class StreamView(QWidget):
    """All that a program wrote to one stream, under its name. It is hidden while there is nothing."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.title, self.text = Label(name, "title"), text_box(name, read_only=True)
        self.text.setLineWrapMode(QPlainTextEdit.LineWrapMode.WidgetWidth)
        self.setLayout(column(self.title, self.text, spacing=2))

    def show_lines(self, lines: list[str]) -> None:
        self.setVisible(bool(lines))
        self.text.setPlainText("\n".join(lines))
        fit_height(self.text, min(len(lines) + 1, MAX_STREAM_LINES))


class ReportView(QScrollArea):
    show_map = Signal()
    map_own_dungeon = Signal()

    def __init__(self) -> None:
        super().__init__()
        with_properties(self, widgetResizable=True, accessibleName=tr("Result"))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.message, self.stale = _paragraph("quiet"), _paragraph("hint")
        self.stale.setText(tr("The program or the tests have changed, so this verdict is out of date."))
        self.verdict, self.scope, self.facts = VerdictLabel(), _paragraph("quiet"), _paragraph()
        self.hints, self.warnings, self.usage = _paragraph("hint"), _paragraph(), _paragraph("quiet")
        self.output, self.errors = StreamView(tr("Output")), StreamView(tr("Standard error"))
        self._show_map = push_button(tr("Map a Sample Dungeon"), self.show_map.emit)
        self._show_map.setToolTip(
            tr("Show the minutes that the program counts to each cell of a small dungeon.")
        )
        self._map_own = push_button(tr("Map My Dungeon"), self.map_own_dungeon.emit)
        self._map_own.setToolTip(
            tr("Ask the program for its minutes to each cell of the dungeon that you drew.")
        )
        maps = row(self._show_map, self._map_own, STRETCH, spacing=6)
        self.expected, self.actual = self._output_line(), self._output_line()
        sides = row(spacing=6)
        for title, line in (tr("Expected"), self.expected), (tr("Actual"), self.actual):
            sides.addLayout(column(Label(title, "quiet"), line, spacing=2), 1)
        self._difference = container(sides)
        self.input = FailingInput()
        heading = column(self.verdict, self.scope, spacing=0)
        findings = self.facts, self._difference, self.hints, maps, self.input
        streams = self.output, self.errors, self.warnings, self.usage
        layout = column(self.stale, heading, *findings, *streams, self.message, STRETCH)
        layout.setContentsMargins(10, 4, 10, 10)
        self.setWidget(container(layout))

    def show_row(self, row: Row, message: str, *, is_final: bool, can_watch: bool) -> None:
        """Show a program's result so far, with `message` below it.

        The failing input is shown only with `is_final`, since until then a smaller one may replace it.
        """
        result = row.result
        report = (result and result.report) or Report(Verdict.ACCEPTED)  # an empty one
        self.stale.setVisible(row.is_stale and result is not None)
        self.verdict.show_row(row)
        texts = {
            self.message: [message],
            self.scope: [report.scope],
            self.facts: [*report.facts, result.problem if result else ""],
            self.hints: [tr("Hint: {hint}", hint=hint) for hint in report.hints],
            self.warnings: [tr("Warning: {warning}", warning=warning) for warning in report.warnings],
            self.usage: [report.usage],
        }
        for label, lines in texts.items():
            label.setText("\n".join(filter(None, lines)))
            label.setVisible(any(lines))
        self._difference.setVisible(report.difference is not None)
        if report.difference:
            self.expected.setText(report.difference.expected)
            self.actual.setText(report.difference.actual)
        is_built = report.verdict is not Verdict.COMPILE_ERROR
        self.output.show_lines(report.output)
        self.errors.show_lines(report.errors)
        self.errors.title.setText(tr("Standard error") if is_built else tr("The compiler's messages"))
        self._show_map.setVisible(report.map is not None)
        self._map_own.setVisible(bool(is_final and is_built and row.submission and result and result.report))
        self.input.setVisible(is_final and bool(report.dungeons))
        if is_final and report.dungeons:
            self.input.show_report(report, can_watch=can_watch)

    def _output_line(self) -> Label:
        line = with_properties(_paragraph(), margin=4, font=self.errors.text.font())
        line.setFrameShape(QFrame.Shape.StyledPanel)
        return line


class VerdictLabel(Label):
    """The verdict in large letters, with its icon and colour. Both are grey when it is out of date."""

    def __init__(self) -> None:
        super().__init__()
        self._row, font = Row(), self.font()
        font.setPointSizeF(self.fontInfo().pointSizeF() * VERDICT_SCALE)
        font.setBold(True)
        self.setFont(font)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_row(self, row: Row) -> None:
        self._row = row
        self.setText(row.result.verdict if row.result else "")
        self.setVisible(row.result is not None)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (result := self._row.result):
            return
        theme, side, is_stale = current_theme(), self.height(), self._row.is_stale
        green = theme.start_region if theme is DARK else theme.start
        colour = (
            theme.quiet if is_stale or not result.report else green if result.is_accepted else theme.path_end
        )
        with QPainter(self) as painter:
            mode = QIcon.Mode.Disabled if is_stale else QIcon.Mode.Normal
            painter.setOpacity(0.4 if is_stale else 1)
            verdict_icon(result, side).paint(painter, QRect(0, 0, side, side), mode=mode)
            painter.setOpacity(1)
            painter.setPen(QColor(colour))
            painter.drawText(self.rect().adjusted(side + 6, 0, 0, 0), self.alignment(), self.text())


def _paragraph(name: str = "") -> Label:
    """A label that wraps at the panel's width, and whose text can be selected."""
    label = Label(name=name, wrap=True)
    label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    label.setMinimumWidth(1)  # or a long word would widen the report
    return label
