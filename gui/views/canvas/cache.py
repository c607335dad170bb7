"""Caches the parts of a canvas that most edits do not change: the rulers and the route."""

from collections.abc import Callable
from functools import partial
from itertools import groupby

from PySide6.QtCore import QMarginsF, QPointF, QRectF
from PySide6.QtGui import QPainter

from dungeon_studio.gui.drawing.flat.level import Sections
from dungeon_studio.gui.drawing.flat.level_geometry import LevelGeometry
from dungeon_studio.gui.drawing.flat.rulers import paint_column_numbers, paint_row_numbers, ruler_margins
from dungeon_studio.gui.drawing.flat.sheet import Sheet, paint_labels
from dungeon_studio.gui.drawing.legend import Legend
from dungeon_studio.gui.drawing.picture_cache import PictureCache


class CanvasCache(PictureCache):
    """Paints a canvas's rulers and route, each from a cached image while it is unchanged."""

    def paint_rulers(self, painter: QPainter, sections: Sections, sheet: Sheet, font_size: float) -> None:
        """Number the rows and columns of the one level or side view, as far as they are in sight."""
        theme, (geometry,), base = sections.theme, sections.geometries, sections.scene.display.index_base
        seen = geometry.area(0, 0, sheet.rows, sheet.columns) & sections.clip
        # A number may stand out beyond the end of its ruler.
        area = seen + ruler_margins(sheet.rows, font_size) + QMarginsF(0, 0, font_size * 2, font_size)

        def draw_ruler(name: str, corner: QPointF, paint_numbers: Callable[..., None]) -> None:
            self.draw(
                painter,
                name,
                QRectF(area.topLeft(), corner),
                (theme, geometry[1:], seen, font_size, base),
                lambda own, _: paint_numbers(own, theme, geometry, seen, font_size, base),
            )

        if seen:
            draw_ruler("row numbers", QPointF(seen.left(), area.bottom()), paint_row_numbers)
            draw_ruler("column numbers", QPointF(area.right(), seen.top()), paint_column_numbers)

    def paint_labels(self, painter: QPainter, sections: Sections, sheet: Sheet, font_size: float) -> None:
        """Name and number the levels of All Levels. Each row is cached, so a change of level is quick."""
        theme, clip, current = sections.theme, sections.clip, sections.scene.level
        base = sections.scene.display.index_base

        def paint(row: list[LevelGeometry], own: QPainter, _: Legend) -> None:
            for geometry in row:
                paint_labels(own, theme, sheet, geometry, clip, font_size, base, current)

        for index, (top, geometries) in enumerate(groupby(sections.geometries, lambda each: each.top)):
            row = list(geometries)
            levels = QRectF(clip.left(), top, clip.width(), sheet.rows * row[0].cell)
            if area := (levels + QMarginsF(0, font_size * 3, 0, font_size)) & clip:
                values = theme, sheet, row, clip, font_size, base, [each.level == current for each in row]
                self.draw(painter, f"labels {index}", area, values, partial(paint, row))

    def paint_solution(self, painter: QPainter, sections: Sections, legend: Legend) -> None:
        """Paint the solution. Only a plain route is cached: the rest changes with each edit or step."""
        if values := sections.route_cache_key:
            legend.extend(self.draw(painter, "route", sections.clip, values, sections.paint_solution))
        else:
            sections.paint_solution(painter, legend)
