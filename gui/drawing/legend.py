"""The legend. Painters add an entry for each kind of mark that they draw, so it lists only what is shown."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QLinearGradient, QPainter

from dungeon_studio.gui.drawing.text import LEFT, RIGHT, draw_text, text_size
from dungeon_studio.gui.drawing.theme import Theme

# As multiples of the font's size:
MARK_SIDE, ROW_HEIGHT, GAP_AFTER_MARK, GAP_AFTER_LABEL = 1.15, 1.6, 0.4, 1.1
TITLE_SIZE = 1.25

RAMP_LENGTH = 7  # times its height
MIN_FONT_SIZE = 4


class Entry(NamedTuple):
    """A sample of a mark, and what the mark means."""

    label: str
    mark: Callable[..., None] | None
    """Draws the sample, given a painter, a centre, a size and `details`; None for an entry of text alone."""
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
        """Add an entry, unless there already is one with this label or, if `kind` is given, of this kind."""
        self.entries.setdefault(kind or label, Entry(label, mark, details, length, leads))

    def add_ramp(self, label: str, theme: Theme, colours: tuple[str, ...], first: str, last: str) -> None:
        """Add an entry that shows a gradient of colours, labelled `first` and `last` at its ends."""
        self.add(label, _ramp, theme, colours, first, last, length=RAMP_LENGTH)

    def in_order(self) -> list[Entry]:
        """The entries in the order in which they are shown: those added with `leads`, and then the rest."""
        return sorted(self.entries.values(), key=lambda entry: not entry.leads)

    def extend(self, other: "Legend") -> None:
        """List the marks of another picture too."""
        for kind, entry in other.entries.items():
            self.entries.setdefault(kind, entry)

    @staticmethod
    def height(width: float, font_size: float) -> float:
        """The room to leave for a legend. It does not depend on the entries, so the picture never jumps."""
        rows = 2 if width >= 45 * font_size else 3 if width >= 36 * font_size else 4
        return rows * font_size * ROW_HEIGHT

    def paint(
        self,
        painter: QPainter,
        theme: Theme,
        area: QRectF,
        font_size: float,
        title: str = "",
        least: float = MIN_FONT_SIZE,
    ) -> None:
        """Paint the title and then the entries in rows, as many as fit with a font of at least `least`."""
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        corner = QSizeF(0, 0)
        if title:
            size = font_size * TITLE_SIZE
            corner = QSizeF(text_size(title, size, bold=True)[0] + font_size * 1.5, font_size * ROW_HEIGHT)
            at = area.topLeft() + QPointF(0, corner.height() / 2)
            draw_text(painter, at, title, theme.text, size, LEFT, bold=True)
        while len(places := self._places(area, corner, font_size)) < len(self.entries) and font_size > least:
            font_size -= 1
        side = font_size * MARK_SIDE
        for entry, at in places:
            if entry.mark:
                entry.mark(painter, at + QPointF(side * entry.length / 2, 0), side, *entry.details)
            at += QPointF(entry.indent(font_size), 0)
            draw_text(painter, at, entry.label, theme.quiet, font_size, LEFT)
        painter.restore()

    def _places(self, area: QRectF, corner: QSizeF, font_size: float) -> list[tuple[Entry, QPointF]]:
        """Lay the entries out in rows round the title, and return those that fit, each with its position."""
        places: list[tuple[Entry, QPointF]] = []
        height = font_size * ROW_HEIGHT
        x, y = corner.width(), 0.0
        for entry in self.in_order():
            while x + entry.width(font_size) > area.width():
                y += height
                x = corner.width() if y < corner.height() - 1 else 0
                if y + height > area.height() + 1:
                    return places
            places.append((entry, area.topLeft() + QPointF(x, y + height / 2)))
            x += entry.width(font_size) + font_size * GAP_AFTER_LABEL
        return places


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
