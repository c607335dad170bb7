"""The text round a canvas's cells: the rulers, the section's name and the legend."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from dungeon_studio.gui.drawing.flat.level_geometry import LevelGeometry
from dungeon_studio.gui.drawing.flat.rulers import paint_column_numbers, paint_row_numbers, ruler_margins
from dungeon_studio.gui.drawing.legend import Legend
from dungeon_studio.gui.drawing.theme import Theme


class Margins:
    """The painter of the margins. Each is kept as an image, since text is slow to draw."""

    def __init__(self) -> None:
        self._kept: dict[str, tuple[object, QImage]] = {}

    def paint_rulers(
        self,
        painter: QPainter,
        theme: Theme,
        geometry: LevelGeometry,
        seen: QRectF,
        font_size: float,
        base: int,
    ) -> None:
        """Number the rows and columns of `seen`, the part of a section that is in sight."""
        room = ruler_margins(round((seen.bottom() - geometry.top) / geometry.cell), font_size)
        reach = font_size / 2  # a number may stand out beyond the end of its ruler
        left = QRectF(
            seen.left() - room.left(), seen.top() - reach, room.left() - 1, seen.height() + 2 * reach
        )
        top = QRectF(seen.left() - reach, seen.top() - room.top(), seen.width() + 4 * reach, room.top() - 1)
        for name, area, paint in ("rows", left, paint_row_numbers), ("columns", top, paint_column_numbers):
            numbers = partial(
                paint, theme=theme, geometry=geometry, seen=seen, font_size=font_size, base=base
            )
            self._paint(painter, name, area.toRect(), (theme, geometry[1:], seen, font_size, base), numbers)

    def paint_footer(
        self, painter: QPainter, theme: Theme, area: QRectF, name: str, legend: Legend, font_size: float
    ) -> None:
        """Paint the section's name, which may be empty, and the legend beside it."""
        paint = partial(legend.paint, theme=theme, area=area, font_size=font_size, title=name)
        content = theme, name, legend.in_order(), font_size
        self._paint(painter, "footer", area.adjusted(-2, -4, 2, 4).toRect(), content, paint)

    def _paint(
        self, painter: QPainter, name: str, area: QRect, content: object, paint: Callable[[QPainter], None]
    ) -> None:
        """Copy a margin's image, after painting a new one if its place or its content has changed."""
        scale = painter.device().devicePixelRatioF()
        if name not in self._kept or self._kept[name][0] != (area, scale, content):
            image = QImage(area.size() * scale, QImage.Format.Format_ARGB32_Premultiplied)
            image.setDevicePixelRatio(scale)
            image.fill(QColor("transparent"))
            with QPainter(image) as own:
                own.translate(-area.topLeft())
                paint(own)
            self._kept[name] = (area, scale, content), image
        painter.drawImage(area.topLeft(), self._kept[name][1])
