"""The table of results when several programs are tested: each one's file, verdict and hint."""

import html
from typing import cast

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem, QWidget

from dungeon_studio.core.tester.batch import escape_formula
from dungeon_studio.core.translation import tr
from dungeon_studio.gui.features.tester.report_view import verdict_icon
from dungeon_studio.gui.features.tester.results import Results
from dungeon_studio.gui.widgets.labels import ElidedLabel
from dungeon_studio.gui.widgets.layouts import column, push_button, row, with_properties

FILE, VERDICT, HINT = range(3)
ICON_SIDE = 16


class ClassTable(QWidget):
    """The table of the programs of a class of students, with a summary and a button that saves it."""

    save = Signal()

    def __init__(self, results: Results) -> None:
        super().__init__()
        self._results = results
        self.summary, self._save = ElidedLabel("title"), push_button(tr("Save Table…"), self.save.emit)
        self._save.setToolTip(tr("Save the table as a CSV file, for a spreadsheet."))
        self.tree = with_properties(
            QTreeWidget(), accessibleName=tr("Programs"), rootIsDecorated=False, uniformRowHeights=True
        )
        self.tree.setHeaderLabels([tr("File"), tr("Verdict"), tr("Hint")])
        self.tree.setSelectionMode(QTreeWidget.SelectionMode.ExtendedSelection)
        for each in FILE, VERDICT:
            self.tree.header().setSectionResizeMode(each, QHeaderView.ResizeMode.ResizeToContents)
        self.tree.installEventFilter(self)
        top = row(self.summary, self._save)
        top.setStretch(0, 1)
        layout = column(top, self.tree, spacing=4)
        layout.setContentsMargins(10, 0, 10, 6)
        self.setLayout(layout)
        results.reset.connect(self._on_reset)
        results.row_changed.connect(self._show_row)
        results.ended.connect(self._show_all)

    @property
    def current(self) -> int | None:
        """The index of the row that the user has chosen; None if there are none or several."""
        chosen = self.tree.selectionModel().selectedRows()
        return chosen[0].row() if len(chosen) == 1 else None

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Copy the chosen rows, as a spreadsheet takes them. Qt would copy only the current cell."""
        is_press = isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress
        if is_press and cast(QKeyEvent, event).matches(QKeySequence.StandardKey.Copy):
            items = sorted(self.tree.selectedItems(), key=self.tree.indexOfTopLevelItem)
            rows = (
                "\t".join(escape_formula(each.text(at)) for at in (FILE, VERDICT, HINT)) for each in items
            )
            QGuiApplication.clipboard().setText("".join(f"{line}\n" for line in rows))
            return True
        return False

    def _on_reset(self) -> None:
        self.tree.clear()
        self.tree.addTopLevelItems([QTreeWidgetItem([row.name]) for row in self._results.rows])
        self._show_all()

    def _show_all(self) -> None:
        for index in range(len(self._results.rows)):
            self._show_cells(index)
        self._show_summary()

    def _show_row(self, index: int) -> None:
        self._show_cells(index)
        self._show_summary()

    def _show_cells(self, index: int) -> None:
        row, item = self._results.rows[index], self.tree.topLevelItem(index)
        assert item is not None
        if row.result is None:
            item.setText(VERDICT, "…" if self._results.is_running else tr("Not tested"))
            return
        item.setIcon(VERDICT, verdict_icon(row.result, ICON_SIDE))
        verdict = row.result.verdict
        item.setText(VERDICT, tr("{verdict} (out of date)", verdict=verdict) if row.is_stale else verdict)
        item.setText(HINT, row.result.hint)
        item.setToolTip(HINT, row.result.hint and f"<p>{html.escape(row.result.hint)}</p>")

    def _show_summary(self) -> None:
        rows, is_running = self._results.rows, self._results.is_running
        done = [row.result for row in rows if row.result]
        accepted = sum(result.is_accepted for result in done)
        parts = [tr("{accepted:,} of {count:,} accepted", accepted=accepted, count=len(rows))]
        if is_running:
            parts.append(tr("Tested {done:,} of {count:,}", done=len(done), count=len(rows)))
        self.summary.setText(" · ".join(parts))
        self._save.setEnabled(not is_running)
