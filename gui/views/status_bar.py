"""The cell under the pointer, and the solver's progress."""

from PySide6.QtWidgets import QProgressBar, QStatusBar

from dungeon_studio.core.editing.cells import marker_at
from dungeon_studio.core.limits import JUDGE_SIDE, size_text
from dungeon_studio.core.words import counted
from dungeon_studio.gui.state.workspace import Workspace
from dungeon_studio.gui.widgets.labels import CTRL, ElidedLabel, Label
from dungeon_studio.gui.widgets.layouts import container, push_button, row, with_properties
from dungeon_studio.gui.widgets.refresh_scheduler import RefreshScheduler

CONFIRMATION_MS = 2500
HINTS = {
    "stack": "Drag to orbit; the wheel zooms; click a plate to go to its level",
    "brush": "Drag to paint; the right button erases; Shift+click draws a line",
    "dig": "Drag to dig a corridor; the right button fills it in",
    "line": "Drag from one end of the line to the other",
    "rectangle": "Drag from corner to corner",
    "fill": "Click a region to fill it",
    "select": "Drag to select; drag a selection to move it",
    "start": "Click a cell to put S there",
    "exit": "Click a cell to put E there",
}


class StatusBar(QStatusBar):
    def __init__(self, work: Workspace, scheduler: RefreshScheduler) -> None:
        super().__init__(sizeGripEnabled=False)
        self._work, self._scheduler = work, scheduler
        self.pointer, self.size_hint = ElidedLabel("status"), Label(name="status")
        self.progress = with_properties(QProgressBar(), textVisible=False, maximumWidth=140)
        self.progress.setAccessibleName("Solving")
        self._solving = container(
            row(Label("Solving", "status"), self.progress, push_button("Stop", work.solver.stop))
        )
        self.addWidget(self.pointer, 1)
        self.addPermanentWidget(self._solving)
        self.addPermanentWidget(self.size_hint)
        self.setFixedHeight(self.fontMetrics().height() + 12)
        self._solving.hide()
        work.solver.progressed.connect(self._show_progress)
        for signal in (work.changed, work.editor.hovered, work.selection.changed):
            signal.connect(self._follow)

    def confirm(self, text: str) -> None:
        self.showMessage(text, CONFIRMATION_MS)

    def _show_progress(self) -> None:
        fraction = self._work.solver.fraction
        self._solving.setVisible(fraction is not None)
        self.progress.setValue(round((fraction or 0) * 100))

    def _follow(self) -> None:
        if self._work.editor.gesture:
            self._scheduler.soon(self._refresh)
        else:
            self._refresh()

    def _refresh(self) -> None:
        dungeon = self._work.document.dungeon
        self.pointer.setText("  ·  ".join(self._about_pointer()) if dungeon else "")
        too_large = dungeon is not None and max(dungeon.shape) > JUDGE_SIDE
        self.size_hint.setText(f"Most judges allow sides up to {JUDGE_SIDE}" if too_large else "")

    def _about_pointer(self) -> list[str]:
        work, choices, cell = self._work, self._work.options.now, self._work.editor.hover
        parts = [f"{size_text(work.selection.box.shape)} selected"] if work.selection.box else []
        if cell is None:
            return [*parts, HINTS.get(choices.view) or HINTS.get(choices.material) or HINTS[choices.tool]]
        parts.insert(0, "level {}, row {}, column {}".format(*(at + choices.index_base for at in cell)))
        if marker := marker_at(work.document.current, cell):
            parts.append(f"the {marker}" + (": drag to move it" if work.editor.can_grab else ""))
        if distance := work.distance_to_pointer():
            parts.append(f"{counted(distance, 'minute')} from the start")
        if (level := work.level_beyond_pointer()) is not None:
            parts.append(f"{CTRL}+click follows the path to level {level + choices.index_base}")
        return parts
