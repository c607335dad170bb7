"""The list of the file's dungeons, and the list of the current dungeon's levels."""

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter

from dungeon_studio.core.editing.cells import markers
from dungeon_studio.core.limits import size_text
from dungeon_studio.core.translation import tr
from dungeon_studio.gui.drawing import marks
from dungeon_studio.gui.drawing.flat.level import paint_levels
from dungeon_studio.gui.drawing.flat.level_geometry import LevelGeometry
from dungeon_studio.gui.drawing.text import LEFT, RIGHT, draw_text, elided, text_size
from dungeon_studio.gui.drawing.theme import Theme
from dungeon_studio.gui.state.document import Document
from dungeon_studio.gui.state.scene_model import SceneModel
from dungeon_studio.gui.state.signals import connect_all
from dungeon_studio.gui.state.solver import Solver
from dungeon_studio.gui.widgets.refresh_scheduler import RefreshScheduler
from dungeon_studio.gui.widgets.row_list import RowList

TEXT, THUMBNAIL = 13, 60


class DungeonList(RowList):
    def __init__(self, document: Document, solver: Solver, scheduler: RefreshScheduler) -> None:
        super().__init__(tr("Dungeons"), 28, scheduler)
        self._document, self._solver = document, solver
        connect_all([document.changed, document.moved, solver.changed, solver.progressed], self._refresh)

    def sizeHint(self) -> QSize:
        return QSize(216, 130)

    def verdict(self, row: int) -> str | None:
        """The dungeon's answer in brief, or what it lacks; None if it is not solved."""
        solver, in_view = self._solver, row == self._document.place.dungeon
        dungeon = self._document.current if in_view else self._document.dungeons[row]
        if dungeon.missing:
            return tr("no S") if dungeon.start is None else tr("no E")
        if in_view and solver.analysis and not solver.is_overdue:
            minutes = solver.analysis.minutes  # steady while Live catches up
        elif dungeon in solver.answers:
            minutes = solver.answers[dungeon]
        else:
            return None
        return tr("Trapped") if minutes is None else tr("{minutes:,} min", minutes=minutes)

    def describe_row(self, row: int) -> str:
        name, size = tr("Dungeon {number}", number=row + 1), size_text(self._document.dungeons[row].shape)
        return ", ".join([name, size, self.verdict(row) or tr("Not solved yet")])

    def paint_row(self, painter: QPainter, theme: Theme, row: int, area: QRectF) -> None:
        dungeons = self._document.dungeons
        left = area.left() + 8 + text_size(str(len(dungeons)), TEXT)[0]
        right, y, verdict = area.right() - 8, area.center().y(), self.verdict(row)
        size = elided(
            size_text(dungeons[row].shape), TEXT, right - left - 16 - text_size(verdict or "–", TEXT)[0]
        )
        draw_text(painter, QPointF(left, y), str(row + 1), theme.quiet, TEXT, RIGHT)
        draw_text(painter, QPointF(left + 10, y), size, theme.text, TEXT, LEFT)
        draw_text(
            painter, QPointF(right, y), verdict or "–", theme.text if verdict else theme.quiet, TEXT, RIGHT
        )

    def _refresh(self) -> None:
        self.show_rows(len(self._document.dungeons), self._document.place.dungeon)


class LevelList(RowList):
    def __init__(self, model: SceneModel, scheduler: RefreshScheduler) -> None:
        super().__init__(tr("Levels"), THUMBNAIL + 10, scheduler)
        self._model, self._document = model, model.document
        model.connect(self._refresh)

    def sizeHint(self) -> QSize:
        return QSize(216, 380)

    def describe_row(self, row: int) -> str:
        held = [
            marker[0].upper() for marker, cell in markers(self._document.current).items() if cell[0] == row
        ]
        return ", ".join([tr("Level {number}", number=row + self._model.options.index_base), *held])

    def paint_row(self, painter: QPainter, theme: Theme, row: int, area: QRectF) -> None:
        if (scene := self._model.scene()) is None:
            return
        _, rows, columns = scene.dungeon.shape
        cell, x, y = THUMBNAIL / max(rows, columns), area.left() + 6, area.center().y()
        geometry = LevelGeometry(
            row, round(x + (THUMBNAIL - columns * cell) / 2), round(y - rows * cell / 2), cell
        )
        paint_levels(painter, scene, theme, [geometry], area, thumbnail=True)
        name = tr("Level {number}", number=row + scene.display.index_base)
        draw_text(painter, QPointF(x + THUMBNAIL + 10, y), name, theme.text, TEXT, LEFT)
        held = [marker for marker, at in markers(scene.dungeon).items() if at[0] == row]
        for place, marker in enumerate(reversed(held)):
            marks.marker(painter, QPointF(area.right() - 17 - 21 * place, y), 18, theme, marker)

    def _refresh(self) -> None:
        dungeon = self._document.dungeon
        self.show_rows(len(dungeon.levels) if dungeon else 0, self._document.level)
