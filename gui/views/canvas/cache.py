"""Caches the parts of a canvas that most edits do not change: the rulers, the route and the footer."""

from PySide6.QtCore import QMarginsF, QRectF
from PySide6.QtGui import QPainter

from dungeon_studio.gui.drawing.flat.level import Sections
from dungeon_studio.gui.drawing.flat.rulers import paint_column_numbers, paint_row_numbers, ruler_margins
from dungeon_studio.gui.drawing.flat.sheet import Sheet, paint_labels
from dungeon_studio.gui.drawing.legend import Legend
from dungeon_studio.gui.drawing.picture_cache import PictureCache
from dungeon_studio.gui.drawing.theme import Theme


class CanvasCache(PictureCache):
    """Paints a canvas's rulers, route and footer, each from a cached image while it is unchanged."""

    def paint_rulers(self, painter: QPainter, sections: Sections, sheet: Sheet, font_size: float) -> None:
        """Number the rows and columns that are in sight. All Levels also names each level."""
        theme, geometries, clip = sections.theme, sections.geometries, sections.clip
        base, current = sections.scene.display.index_base, sections.scene.level
        values = theme, sheet.rows, sheet.columns, font_size, base

        def paint_all_levels(own: QPainter, _: Legend) -> None:
            for geometry in geometries:
                paint_labels(own, theme, sheet, geometry, clip, font_size, base, current)

        def paint_one_level(own: QPainter, _: Legend) -> None:
            for paint in paint_row_numbers, paint_column_numbers:
                paint(own, theme, geometries[0], seen, font_size, base)

        if not sections.alone:
            self.draw(painter, "rulers", clip, (values, sheet, geometries, current), paint_all_levels)
        elif seen := geometries[0].area(0, 0, sheet.rows, sheet.columns) & clip:
            ends = QMarginsF(0, 0, font_size * 2, font_size)  # a number may stand out beyond its ruler
            area = seen + ruler_margins(sheet.rows, font_size) + ends
            self.draw(painter, "rulers", area, (values, geometries[0][1:]), paint_one_level)

    def paint_solution(self, painter: QPainter, sections: Sections, legend: Legend) -> None:
        """Paint the solution.

        Only a plain route is cached, since the search's marks change with each edit.
        """
        if values := sections.route_cache_key:
            legend.extend(self.draw(painter, "route", sections.clip, values, sections.paint_solution))
        else:
            sections.paint_solution(painter, legend)

    def paint_footer(
        self, painter: QPainter, theme: Theme, area: QRectF, name: str, legend: Legend, font_size: float
    ) -> None:
        """Paint the canvas's title, such as "Level 2", which may be empty, and the legend beside it."""
        self.draw(
            painter,
            "footer",
            area.adjusted(-2, -4, 2, 4),
            (theme, name, legend.in_order(), font_size),
            lambda own, _: legend.paint(own, theme, area, font_size, name),
        )
