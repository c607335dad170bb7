"""The list of the file's dungeons."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter

from dungeon_studio.core.limits import size_text
from dungeon_studio.core.translation import tr
from dungeon_studio.gui.drawing.text import LEFT, RIGHT, draw_text, elided, system_font_size, text_size
from dungeon_studio.gui.drawing.theme import Theme
from dungeon_studio.gui.state.chosen import ChosenRows
from dungeon_studio.gui.state.scene_model import SceneModel
from dungeon_studio.gui.state.signals import connect_all
from dungeon_studio.gui.widgets.row_list import RowList


class DungeonRow(NamedTuple):
    """What a row of the list shows."""

    number: int
    last_number: int
    size: str
    verdict: str | None


class DungeonList(RowList[DungeonRow]):
    """A row for each dungeon, with its number, its size and its answer."""

    def __init__(self, model: SceneModel, chosen: ChosenRows) -> None:
        super().__init__(tr("Dungeons"), chosen)
        self.row_height = round(system_font_size() * 1.9)
        self._document, self._gate = document, gate = model.document, model.gate
        connect_all([document.changed, document.switched, gate.changed, gate.progressed], self._refresh)
        connect_all([document.changed, document.switched], self.scroll_to_current)

    def sizeHint(self) -> QSize:
        return QSize(round(system_font_size() * 16.6), 130)

    def verdict(self, row: int) -> str | None:
        """The dungeon's answer in brief, or what it lacks; None if it is not solved."""
        gate, in_view = self._gate, row == self._document.place.dungeon
        dungeon = self._document.current if in_view else self._document.dungeons[row]
        if dungeon.missing:
            return tr("no S") if dungeon.start is None else tr("no E")
        if in_view and gate.solution and not gate.is_overdue:
            minutes = gate.solution.minutes  # so that the row does not flicker while an edit is solved
        elif gate.shows_minutes(dungeon):
            minutes = gate.minutes(dungeon)
        else:
            return None
        return tr("Trapped") if minutes is None else tr("{minutes:,} min", minutes=minutes)

    def describe_row(self, row: int) -> str:
        name, size = tr("Dungeon {number}", number=row + 1), size_text(self._document.dungeons[row].shape)
        return ", ".join([name, size, self.verdict(row) or tr("Not solved yet")])

    def contents(self, rows: range) -> list[DungeonRow]:
        dungeons = self._document.dungeons
        return [
            DungeonRow(row + 1, len(dungeons), size_text(dungeons[row].shape), self.verdict(row))
            for row in rows
        ]

    def paint_content(self, painter: QPainter, theme: Theme, content: DungeonRow, area: QRectF) -> None:
        font_size = system_font_size()
        left = area.left() + 8 + text_size(str(content.last_number), font_size)[0]
        right, y, verdict = area.right() - 8, area.center().y(), content.verdict
        size = elided(content.size, font_size, right - left - 16 - text_size(verdict or "–", font_size)[0])
        draw_text(painter, QPointF(left, y), str(content.number), theme.quiet, font_size, RIGHT)
        draw_text(painter, QPointF(left + 10, y), size, theme.text, font_size, LEFT)
        draw_text(
            painter,
            QPointF(right, y),
            verdict or "–",
            theme.text if verdict else theme.quiet,
            font_size,
            RIGHT,
        )

    def _refresh(self) -> None:
        self.show_rows(len(self._document.dungeons), self._document.place.dungeon)
