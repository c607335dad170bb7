"""The list of what a judge would object to."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QListWidget, QWidget

from dungeon_studio.core.text.check import Finding
from dungeon_studio.core.translation import tr, tr_count
from dungeon_studio.gui.widgets.dialog import Dialog
from dungeon_studio.gui.widgets.labels import Label
from dungeon_studio.gui.widgets.layouts import with_properties

MOST_SHOWN = 2000


class FindingsDialog(Dialog):
    chosen = Signal(int)
    """The user has chosen a finding in the dungeon of this index."""

    def __init__(self, parent: QWidget, name: str, is_on_disk: bool, findings: list[Finding]) -> None:
        super().__init__(parent, tr("Check for Judge"), None)
        self._findings = findings
        faults = sum(finding.is_fault for finding in findings)
        outcome = tr("{name} is ready for a judge.", name=name)
        if faults:
            outcome = tr_count("{name} has {count} fault.", "{name} has {count} faults.", faults, name=name)
        if not is_on_disk:
            outcome += " " + tr("This holds once it is saved.")
        if findings:
            outcome += " " + tr("Click a line to go to its dungeon.")
        if len(findings) > MOST_SHOWN:
            rest = tr("The first {most:,} findings are listed; the check command lists all.", most=MOST_SHOWN)
            outcome += " " + rest
        self.outcome = Label(outcome, wrap=True)
        self.list = with_properties(QListWidget(), wordWrap=True, accessibleName=tr("Findings"))
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        for finding in findings[:MOST_SHOWN]:
            self.list.addItem(tr("Line {line}: {cause}", line=finding.line, cause=finding.message))
        for signal in (self.list.clicked, self.list.activated):
            signal.connect(lambda index: self._choose(index.row()))
        self.set_body(self.outcome, self.list)
        self.list.setVisible(bool(findings))
        self.resize(560, 320 if findings else 0)

    def _choose(self, row: int) -> None:
        if (dungeon := self._findings[row].dungeon) is not None:
            self.chosen.emit(dungeon)
