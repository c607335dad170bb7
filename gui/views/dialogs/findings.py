"""What a judge would object to."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QListWidget, QWidget

from dungeon_studio.core.text.check import Finding
from dungeon_studio.core.words import counted
from dungeon_studio.gui.widgets.dialog import Dialog
from dungeon_studio.gui.widgets.labels import Label
from dungeon_studio.gui.widgets.layouts import with_properties

MOST_SHOWN = 2000


class FindingsDialog(Dialog):
    chosen = Signal(int)
    """A dungeon, by its index."""

    def __init__(self, parent: QWidget, subject: str, findings: Sequence[Finding]) -> None:
        super().__init__(parent, "Check for Judge", None)
        self._findings = findings
        faults = sum(finding.is_fault for finding in findings)
        outcome = (
            f"{subject} has {counted(faults, 'fault')}." if faults else f"{subject} is ready for a judge."
        )
        if findings:
            outcome += " Click a line to go to its dungeon."
        if len(findings) > MOST_SHOWN:
            outcome += f" The first {MOST_SHOWN:,} findings are listed; the check command lists all."
        self.outcome = Label(outcome, wrap=True)
        self.list = with_properties(QListWidget(), wordWrap=True, accessibleName="Findings")
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.addItems([f"Line {each.line}: {each.message}" for each in findings[:MOST_SHOWN]])
        for signal in (self.list.clicked, self.list.activated):
            signal.connect(lambda index: self._choose(index.row()))
        self.set_body(self.outcome, self.list)
        self.list.setVisible(bool(findings))
        self.resize(560, 320 if findings else 0)

    def _choose(self, row: int) -> None:
        if (dungeon := self._findings[row].dungeon) is not None:
            self.chosen.emit(dungeon)
