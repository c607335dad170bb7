"""The table of results when several programs are tested: each one's file, verdict and hint."""

import html

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem, QWidget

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
        self.tree.header().setSectionResizeMode(VERDICT, QHeaderView.ResizeMode.ResizeToContents)
        self.tree.header().setSectionResizeMode(HINT, QHeaderView.ResizeMode.Stretch)
        self.tree.header().setStretchLastSection(False)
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
        """The index of the row that the user has chosen."""
        return next((index.row() for index in self.tree.selectedIndexes()), None)

    def _on_reset(self) -> None:
        self.tree.clear()
        self.tree.addTopLevelItems([QTreeWidgetItem([row.name]) for row in self._results.rows])
        self.tree.resizeColumnToContents(FILE)
        self.tree.setColumnWidth(
            FILE, min(self.tree.columnWidth(FILE), self.fontMetrics().averageCharWidth() * 22)
        )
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
        if is_running:
            self.summary.setText(tr("Tested {done:,} of {count:,}", done=len(done), count=len(rows)))
        else:
            accepted = sum(result.is_accepted for result in done)
            self.summary.setText(tr("{accepted:,} of {count:,} accepted", accepted=accepted, count=len(rows)))
        self._save.setEnabled(not is_running)
