"""The list of the file's dungeons, and the list of the current dungeon's levels."""

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter

from dungeon_studio.core.editing.cells import markers
from dungeon_studio.core.limits import size_text
from dungeon_studio.gui.drawing import marks
from dungeon_studio.gui.drawing.flat.level import paint_levels
from dungeon_studio.gui.drawing.flat.level_geometry import LevelGeometry
from dungeon_studio.gui.drawing.text import LEFT, RIGHT, draw_text, elided, text_size
from dungeon_studio.gui.drawing.theme import Theme
from dungeon_studio.gui.state.workspace import Workspace
from dungeon_studio.gui.widgets.refresh_scheduler import RefreshScheduler
from dungeon_studio.gui.widgets.row_list import RowList

TEXT, THUMBNAIL = 13, 60


class DungeonList(RowList):
    def __init__(self, work: Workspace, scheduler: RefreshScheduler) -> None:
        super().__init__("Dungeons", 28, scheduler)
        self._work = work
        self.chosen.connect(self._choose)
        for signal in (
            work.document.changed,
            work.document.moved,
            work.solver.changed,
            work.solver.progressed,
        ):
            signal.connect(self._refresh)

    def sizeHint(self) -> QSize:
        return QSize(216, 130)

    def verdict(self, row: int) -> str:
        document, solver = self._work.document, self._work.solver
        dungeon = document.current if row == self.current else document.dungeons[row]
        if dungeon.missing:
            return "no S" if dungeon.start is None else "no E"
        if row == self.current and solver.analysis and not solver.is_overdue:
            minutes = solver.analysis.minutes  # steady while Live catches up
        elif dungeon in solver.answers:
            minutes = solver.answers[dungeon]
        else:
            return "–"
        return "Trapped" if minutes is None else f"{minutes:,} min"

    def describe_row(self, row: int) -> str:
        return f"Dungeon {row + 1}, {size_text(self._work.document.dungeons[row].shape)}, {self.verdict(row)}"

    def paint_row(self, painter: QPainter, theme: Theme, row: int, area: QRectF) -> None:
        dungeons = self._work.document.dungeons
        left, right, y = (
            area.left() + 8 + text_size(str(len(dungeons)), TEXT)[0],
            area.right() - 8,
            area.center().y(),
        )
        verdict = self.verdict(row)
        size = elided(size_text(dungeons[row].shape), TEXT, right - left - 16 - text_size(verdict, TEXT)[0])
        draw_text(painter, QPointF(left, y), str(row + 1), theme.quiet, TEXT, RIGHT)
        draw_text(painter, QPointF(left + 10, y), size, theme.text, TEXT, LEFT)
        draw_text(
            painter, QPointF(right, y), verdict, theme.quiet if verdict == "–" else theme.text, TEXT, RIGHT
        )

    def _choose(self, row: int) -> None:
        self._work.editor.finish()
        self._work.document.go(dungeon=row)

    def _refresh(self) -> None:
        self.show_rows(len(self._work.document.dungeons), self._work.document.place.dungeon)


class LevelList(RowList):
    def __init__(self, work: Workspace, scheduler: RefreshScheduler) -> None:
        super().__init__("Levels", THUMBNAIL + 10, scheduler)
        self._work = work
        self.chosen.connect(work.editor.go_to_level)
        work.changed.connect(self._refresh)

    def sizeHint(self) -> QSize:
        return QSize(216, 380)

    def describe_row(self, row: int) -> str:
        held = [marker for marker, cell in markers(self._work.document.current).items() if cell[0] == row]
        return ", ".join([f"Level {row + self._work.options.now.index_base}", *held])

    def paint_row(self, painter: QPainter, theme: Theme, row: int, area: QRectF) -> None:
        if (scene := self._work.scene()) is None:
            return
        _, rows, columns = scene.dungeon.shape
        cell, x, y = THUMBNAIL / max(rows, columns), area.left() + 6, area.center().y()
        geometry = LevelGeometry(
            row, round(x + (THUMBNAIL - columns * cell) / 2), round(y - rows * cell / 2), cell
        )
        paint_levels(painter, scene, theme, [geometry], area, thumbnail=True)
        draw_text(
            painter,
            QPointF(x + THUMBNAIL + 10, y),
            f"Level {row + scene.display.index_base}",
            theme.text,
            TEXT,
            LEFT,
        )
        held = [marker for marker, at in markers(scene.dungeon).items() if at[0] == row]
        for place, marker in enumerate(reversed(held)):
            marks.marker(painter, QPointF(area.right() - 17 - 21 * place, y), 18, theme, marker)

    def _refresh(self) -> None:
        dungeon = self._work.document.dungeon
        self.show_rows(len(dungeon.levels) if dungeon else 0, self._work.document.level)
