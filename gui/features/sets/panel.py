"""The Check panel: a set's files, their faults, and which known mistakes they expose."""

from collections.abc import Mapping

from PySide6.QtCore import QSize
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QDockWidget, QFrame, QMenu, QPushButton, QScrollArea, QSizePolicy, QWidget

from dungeon_studio.core.testsets.checking import Status
from dungeon_studio.core.translation import tr, tr_count
from dungeon_studio.gui.features.sets.faults_view import FaultsView
from dungeon_studio.gui.features.sets.file_list import FileList
from dungeon_studio.gui.features.sets.findings import Findings
from dungeon_studio.gui.features.sets.strength import Strength
from dungeon_studio.gui.features.sets.strength_view import StrengthView
from dungeon_studio.gui.state.open_set import OpenSet
from dungeon_studio.gui.state.signals import connect_all
from dungeon_studio.gui.widgets.labels import ElidedLabel, Label
from dungeon_studio.gui.widgets.layouts import (
    STRETCH,
    button_row,
    column,
    container,
    push_button,
    row,
    tool_button,
    with_properties,
)

WIDTH_IN_LINES = 22
"""The width that the panel asks for, in heights of a line of text."""


class CheckPanel(QDockWidget):
    """Shows the open set, or the open file alone while there is none."""

    def __init__(
        self,
        open_set: OpenSet,
        findings: Findings,
        strength: Strength,
        actions: Mapping[str, QAction],
        window: QWidget,
    ) -> None:
        super().__init__(tr("Check"), window)
        self._set = open_set
        self.name, self.summary = ElidedLabel("title"), Label(name="quiet")
        self._steps = container(button_row(actions, "previous_test", "next_test", side=16))
        bar = row(
            self.name, self.summary, self._steps, tool_button(actions["close_check"], side=16), spacing=4
        )
        bar.setContentsMargins(10, 2, 4, 2)
        bar.setStretch(0, 1)
        self.setTitleBarWidget(container(bar))

        self.files = FileList(open_set)
        self.faults, self.strength = FaultsView(findings, open_set), StrengthView(strength)
        self._add = QPushButton(tr("Add File"))
        self._add.setMenu(menu := QMenu(self._add))
        menu.addActions(
            [actions[name] for name in ("add_blank_test", "add_generated_test", "add_test_copies")]
        )
        self._zip, self._unpack, self._export = (
            _button(actions[name]) for name in ("save_set_as_zip", "unpack_set", "export_tests")
        )
        self._rule = _rule()
        for part in self.files, self.faults:
            part.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        buttons = row(self._add, STRETCH, self._zip, self._unpack, self._export)
        parts = column(
            self.files, self._rule, self.faults, _rule(), self.strength, buttons, spacing=6, margin=8
        )
        body = with_properties(_Body(), objectName="panel")
        body.setLayout(parts)
        scroller = with_properties(QScrollArea(), widgetResizable=True, frameShape=QFrame.Shape.NoFrame)
        scroller.setWidget(body)  # for a small screen with a large font
        self.setWidget(scroller)
        connect_all([open_set.changed, open_set.progressed], self._show_set)
        self._show_set()

    def sizeHint(self) -> QSize:
        return QSize(WIDTH_IN_LINES * self.fontMetrics().height(), super().sizeHint().height())

    def _show_set(self) -> None:
        tests = self._set.tests
        self.name.setText(tests.path.name if tests else tr("Check"))
        self.summary.setText(self._tally() if tests else "")
        for part in self._steps, self.files, self._rule:
            part.setVisible(tests is not None)
        for part in self._add, self._zip:
            part.setVisible(tests is not None and not tests.is_zip)
        self._unpack.setVisible(tests is not None and tests.is_zip)
        self._export.setVisible(tests is None)

    def _tally(self) -> str:
        counts = self._set.counts()
        if counts[None]:
            return tr("Checking…")
        total = counts.total() + len(self._set.lone_answers)
        if faulty := total - counts[Status.FINE]:
            return tr("Faults in {faulty} of {total}", faulty=faulty, total=total)
        return tr_count("{count} test, no faults", "{count} tests, no faults", counts.total())


class _Body(QFrame):
    """A frame whose lists shrink before its scroll area begins to scroll."""

    def heightForWidth(self, width: int) -> int:
        layout = self.layout()
        return layout.totalMinimumHeightForWidth(width) if layout else 0


def _button(action: QAction) -> QPushButton:
    """A button that triggers an action, and is enabled along with it."""
    button = with_properties(
        push_button(action.text(), action.trigger), toolTip=action.toolTip(), enabled=action.isEnabled()
    )
    action.enabledChanged.connect(button.setEnabled)
    return button


def _rule() -> QFrame:
    return with_properties(QFrame(), objectName="rule")
