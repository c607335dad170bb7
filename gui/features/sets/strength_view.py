"""The part of the Check panel that tells which known mistakes the dungeons expose."""

from collections.abc import Iterator

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QProgressBar, QWidget

from dungeon_studio.core.mistakes.search import MAX_SIMULATED_CELLS
from dungeon_studio.core.translation import tr
from dungeon_studio.gui.features.sets.line_list import LineList, ListLine
from dungeon_studio.gui.features.sets.strength import Exposure, Strength, StrengthReport
from dungeon_studio.gui.widgets.labels import Label
from dungeon_studio.gui.widgets.layouts import column, push_button, row

PROGRESS_STEPS = 1000


class StrengthView(QWidget):
    """A summary, above the list of known mistakes. Those that no dungeon exposes come first."""

    pitfalls_wanted = Signal()

    def __init__(self, strength: Strength) -> None:
        super().__init__()
        self._strength = strength
        self.summary, self.list = Label(wrap=True), LineList(tr("Known mistakes"))
        self.progress = QProgressBar(maximum=PROGRESS_STEPS, textVisible=False)
        self.progress.setFixedHeight(6)
        self.add = push_button(tr("Add Pitfalls"), self.pitfalls_wanted.emit)
        self.add.setToolTip(
            tr("Add to the open file all the dungeons aimed at common mistakes that the data lacks.")
        )
        heading = row(self.summary, self.add)
        heading.setStretch(0, 1)
        layout = column(heading, self.progress, self.list, spacing=4)
        layout.setStretch(2, 1)
        self.setLayout(layout)
        strength.progressed.connect(lambda fraction: self.progress.setValue(round(fraction * PROGRESS_STEPS)))
        strength.changed.connect(self._show_report)
        self._show_report()

    def _show_report(self) -> None:
        report = self._strength.report
        self.summary.setText(_summary(report) if report else tr("Trying the known mistakes…"))
        self.progress.reset()
        self.progress.setVisible(report is None)
        self.add.setVisible(bool(report and report.missing_pitfalls))
        self.list.setEnabled(report is not None)  # the old lines stay, greyed, so that an edit moves nothing
        if report:
            self.list.show_lines(_lines(report))


def _summary(report: StrengthReport) -> str:
    total = len(report.exposures)
    exposed = total - len(report.slipping)
    if report.is_of_set and report.slipping:
        text = tr("The set exposes {exposed} of {total} known mistakes.", exposed=exposed, total=total)
    elif report.is_of_set:
        text = tr("The set exposes all {total} known mistakes.", total=total)
    elif report.slipping:
        text = tr("The file exposes {exposed} of {total} known mistakes.", exposed=exposed, total=total)
    else:
        text = tr("The file exposes all {total} known mistakes.", total=total)
    if report.is_partial:
        rule = tr(
            "What is unreadable, unfinished or larger than {most:,} cells was passed over.",
            most=MAX_SIMULATED_CELLS,
        )
        return f"{text} {rule}"
    return text


def _lines(report: StrengthReport) -> Iterator[ListLine]:
    if report.slipping:
        yield ListLine(tr("These would be accepted"), is_heading=True)
        yield from (ListLine(tr(mistake.title), tip=tr(mistake.sentence)) for mistake in report.slipping)
    if any(report.exposures.values()):
        yield ListLine(tr("Exposed"), is_heading=True)
    for mistake, exposure in report.exposures.items():
        if exposure:
            yield ListLine(_exposed(tr(mistake.title), exposure), exposure, tr(mistake.sentence))


def _exposed(mistake: str, exposure: Exposure) -> str:
    number = exposure.dungeon + 1
    if exposure.name is None:
        return tr("{mistake} (dungeon {number})", mistake=mistake, number=number)
    return tr("{mistake} (dungeon {number} of {name})", mistake=mistake, number=number, name=exposure.name)
