"""The legend. Each painter adds an entry for every kind of mark that it has drawn, so no other is listed."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter

from dungeon_studio.gui.drawing.text import LEFT, RIGHT, draw_text, text_size
from dungeon_studio.gui.drawing.theme import Theme

# As multiples of the font's size:
MARK_SIDE, ROW_HEIGHT, GAP_AFTER_MARK, GAP_AFTER_LABEL = 1.15, 1.6, 0.4, 1.1
RAMP_LENGTH = 7
MIN_FONT_SIZE = 4


class Entry(NamedTuple):
    label: str
    mark: Callable[..., None] | None
    """Draws the sample, given a painter, a centre, a side and the details. A plain note has none."""
    details: tuple[object, ...]
    length: float
    """The sample's width, as a multiple of its height."""
    leads: bool
    """Whether the entry comes first, and so stays put while the marks of the search come and go."""

    def indent(self, font_size: float) -> float:
        """The distance from the entry's left edge to its label."""
        return font_size * (MARK_SIDE * self.length + GAP_AFTER_MARK) if self.mark else 0

    def width(self, font_size: float) -> float:
        return self.indent(font_size) + text_size(self.label, font_size)[0]


class Legend:
    """What the marks of one picture mean, in the order in which they were drawn."""

    def __init__(self) -> None:
        self.entries: dict[str, Entry] = {}

    def add(
        self,
        label: str,
        mark: Callable[..., None] | None = None,
        *details: object,
        length: float = 1,
        kind: str = "",
        leads: bool = False,
    ) -> None:
        """List a mark once. Marks whose labels differ only in a number share a `kind`: the first is kept."""
        self.entries.setdefault(kind or label, Entry(label, mark, details, length, leads))

    def add_ramp(self, label: str, theme: Theme, colours: tuple[str, ...], first: str, last: str) -> None:
        """List a scale of colours, with a word at each end."""
        self.add(label, _ramp, theme, colours, first, last, length=RAMP_LENGTH)

    def in_order(self) -> list[Entry]:
        return sorted(self.entries.values(), key=lambda entry: not entry.leads)

    @classmethod
    def merged(cls, legends: Iterable["Legend"]) -> "Legend":
        """One legend for several pictures."""
        result = cls()
        for legend in legends:
            for kind, entry in legend.entries.items():
                result.entries.setdefault(kind, entry)
        return result

    @staticmethod
    def height(width: float, font_size: float) -> float:
        """The room to leave for a legend. It does not depend on the entries, so the picture never jumps."""
        return font_size * ROW_HEIGHT * (2 if width >= 45 * font_size else 3)

    def paint(self, painter: QPainter, theme: Theme, area: QRectF, font_size: float) -> None:
        """Paint all entries in rows from the top left, in a smaller font if they would not fit."""
        while not (rows := self._rows(area, font_size)) and self.entries and font_size > MIN_FONT_SIZE:
            font_size -= 1
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        side = font_size * MARK_SIDE
        for index, row in enumerate(rows):
            x, y = area.left(), area.top() + (index + 0.5) * font_size * ROW_HEIGHT
            for entry in row:
                if entry.mark:
                    entry.mark(painter, QPointF(x + side * entry.length / 2, y), side, *entry.details)
                at = QPointF(x + entry.indent(font_size), y)
                draw_text(painter, at, entry.label, theme.quiet, font_size, LEFT)
                x += entry.width(font_size) + font_size * GAP_AFTER_LABEL
        painter.restore()

    def _rows(self, area: QRectF, font_size: float) -> list[list[Entry]]:
        """The entries, wrapped to the area's width; no rows if they do not fit the area."""
        rows: list[list[Entry]] = []
        room = 0.0
        for entry in self.in_order():
            if (width := entry.width(font_size)) > area.width():
                return []
            if width > room:
                rows.append([])
                room = area.width()
            rows[-1].append(entry)
            room -= width + font_size * GAP_AFTER_LABEL
        return rows if len(rows) * font_size * ROW_HEIGHT <= area.height() + 1 else []


def _ramp(
    painter: QPainter,
    centre: QPointF,
    side: float,
    theme: Theme,
    colours: tuple[str, ...],
    first: str,
    last: str,
) -> None:
    bar = QRectF(0, 0, RAMP_LENGTH * side, side + 2)
    bar.moveCenter(centre)
    gradient = QLinearGradient(bar.topLeft(), bar.topRight())
    for index, colour in enumerate(colours):
        gradient.setColorAt(index / (len(colours) - 1), QColor(colour))
    painter.fillRect(bar, gradient)
    draw_text(painter, QPointF(bar.left() + 4, centre.y()), first, theme.ink, side * 0.85, LEFT)
    draw_text(painter, QPointF(bar.right() - 4, centre.y()), last, theme.ink, side * 0.85, RIGHT)
