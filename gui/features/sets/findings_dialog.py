"""Check for Judge: what a judge would object to, and which known mistakes the dungeons expose."""

from PySide6.QtCore import QPoint, QSize, Qt, Signal
from PySide6.QtWidgets import QHeaderView, QListWidget, QProgressBar, QTreeWidget, QTreeWidgetItem, QWidget

from dungeon_studio.core.mistakes.search import MAX_SIMULATED_CELLS
from dungeon_studio.core.testsets.checking import CheckResult, Status
from dungeon_studio.core.text.check import Finding
from dungeon_studio.core.translation import tr, tr_count
from dungeon_studio.gui.features.sets.strength import Exposure, Measure, Strength
from dungeon_studio.gui.widgets.dialog import Dialog
from dungeon_studio.gui.widgets.labels import Label
from dungeon_studio.gui.widgets.layouts import STRETCH, push_button, row, with_properties

SIZE, ROW_HEIGHT = QSize(470, 520), 22
MAX_SHOWN = 2000
PROGRESS_STEPS = 1000


class FindingsDialog(Dialog):
    finding_chosen = Signal(int)
    """The user has chosen a finding in the dungeon of this index."""
    exposure_chosen = Signal(object)
    pitfalls_wanted = Signal()
    check_wanted = Signal()

    def __init__(self, parent: QWidget, strength: Strength) -> None:
        super().__init__(parent, tr("Check for Judge"), None)
        self._strength = strength
        self._findings: list[Finding] = []
        self._exposures: list[Exposure | None] = []
        self._shown: Measure | None = None
        self.outcome, self.summary = Label(wrap=True), Label(wrap=True)
        self.list = with_properties(QListWidget(), wordWrap=True, accessibleName=tr("Findings"))
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.table = with_properties(QTreeWidget(), rootIsDecorated=False, accessibleName=tr("Strength"))
        self.table.setHeaderLabels([tr("Known mistake"), tr("First exposed by")])
        self.table.header().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.progress = QProgressBar(maximum=PROGRESS_STEPS, textVisible=False)
        self.cancel = push_button(tr("Cancel"), strength.cancel)
        self.add = push_button(tr("Add Pitfalls"), self.pitfalls_wanted.emit)
        self.add.setToolTip(
            tr("Adds to the open file a few dungeons that expose the mistakes that slip through")
        )
        self.again = push_button(tr("Check Again"), self.check_wanted.emit)
        heading = row(
            Label(tr("Strength"), "title"), STRETCH, self.progress, self.cancel, self.add, self.again
        )
        self.set_body(self.outcome, self.list, heading, self.summary, self.table)
        self.resize(SIZE)
        # To one side, since a click shows its dungeon in the middle of the window.
        self.move(parent.geometry().topRight() + QPoint(-SIZE.width() - 16, 80))

        for signal in (self.list.clicked, self.list.activated):
            signal.connect(lambda index: self._choose_finding(index.row()))
        for signal in (self.table.clicked, self.table.activated):
            signal.connect(lambda index: self._choose_exposure(index.row()))
        strength.progressed.connect(lambda fraction: self.progress.setValue(round(fraction * PROGRESS_STEPS)))
        strength.changed.connect(self._show_strength)

    def show_findings(self, name: str, is_stored: bool, result: CheckResult) -> None:
        self._findings = findings = result.findings
        self.outcome.setText(_outcome(name, is_stored, result))
        self.list.clear()
        for finding in findings[:MAX_SHOWN]:
            self.list.addItem(tr("Line {line}: {cause}", line=finding.line, cause=finding.message))
        self.list.setVisible(bool(findings))
        self.list.setMaximumHeight(self.list.fontMetrics().height() * min(2 * len(findings) + 1, 12))

    def _show_strength(self) -> None:
        strength = self._strength
        self.summary.setText(_summary(strength))
        self.progress.setVisible(strength.is_running)
        self.cancel.setVisible(strength.is_running)
        self.add.setVisible(bool(strength.slipping) and not strength.is_outdated)
        self.again.setVisible(not strength.is_running and (strength.is_outdated or not strength.result))
        if not strength.is_running:
            self.progress.reset()
        if strength.result is not self._shown:
            self._fill_table(strength.result)

    def _fill_table(self, result: Measure | None) -> None:
        """Those that slip through come first."""
        rows = sorted(result.exposures.items(), key=lambda each: each[1] is not None) if result else []
        self._shown, self._exposures = result, [exposure for _, exposure in rows]
        self.table.clear()
        for mistake, exposure in rows:
            item = QTreeWidgetItem(self.table, [tr(mistake.title), _place(exposure)])
            item.setToolTip(0, tr(mistake.sentence))
            item.setSizeHint(0, QSize(0, ROW_HEIGHT))
            font = item.font(1)
            font.setBold(exposure is None)
            item.setFont(1, font)

    def _choose_finding(self, row: int) -> None:
        if (dungeon := self._findings[row].dungeon) is not None:
            self.finding_chosen.emit(dungeon)

    def _choose_exposure(self, row: int) -> None:
        if exposure := self._exposures[row]:
            self.exposure_chosen.emit(exposure)


def _outcome(name: str, is_stored: bool, result: CheckResult) -> str:
    if faults := sum(finding.is_fault for finding in result.findings):
        sentences = [tr_count("{name} has {count} fault.", "{name} has {count} faults.", faults, name=name)]
    elif result.status is Status.ANSWER_WRONG:
        sentences = [tr("{name} has no faults, but the answer file beside it is wrong.", name=name)]
    else:
        sentences = [tr("{name} is ready for a judge.", name=name)]
    if not is_stored:
        sentences.append(tr("This holds once it is saved."))
    if any(finding.dungeon is not None for finding in result.findings):
        sentences.append(tr("Click a line to go to its dungeon."))
    if len(result.findings) > MAX_SHOWN:
        sentences.append(
            tr("The first {most:,} findings are listed; the check command lists all.", most=MAX_SHOWN)
        )
    return " ".join(sentences)


def _summary(strength: Strength) -> str:
    if strength.is_running:
        return tr("Trying the known mistakes…")
    if strength.result is None:
        return tr("The known mistakes were not tried.")
    if strength.is_outdated:
        return tr("The dungeons have changed since the check.")
    total = len(strength.result.exposures)
    counts = {"exposed": total - len(strength.slipping), "total": total}
    if tests := strength.tests:
        summary = tr(
            "The set {name} exposes {exposed} of {total} known mistakes.", name=tests.path.name, **counts
        )
    else:
        summary = tr("The file exposes {exposed} of {total} known mistakes.", **counts)
    if strength.result.is_partial:
        rule = tr(
            "What is unreadable, unfinished or larger than {most:,} cells was passed over.",
            most=MAX_SIMULATED_CELLS,
        )
        return f"{summary} {rule}"
    return summary


def _place(exposure: Exposure | None) -> str:
    if exposure is None:
        return tr("Slips through")
    if exposure.name is None:
        return tr("Dungeon {number}", number=exposure.dungeon + 1)
    return tr("Dungeon {number} of {name}", number=exposure.dungeon + 1, name=exposure.name)
