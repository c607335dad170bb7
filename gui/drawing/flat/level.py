"""The painter of flat sections: levels, side views and thumbnails, on screen and on paper.

A section of any plane is painted as if it were a level: cells are first put into the plane's order of axes.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from dungeon_studio.core.dungeon import Cell
from dungeon_studio.core.editing.cells import markers
from dungeon_studio.core.plane import Plane
from dungeon_studio.core.search.replay import Phase
from dungeon_studio.core.search.route import Route
from dungeon_studio.core.translation import tr
from dungeon_studio.gui.drawing import marks
from dungeon_studio.gui.drawing.context import PaintContext
from dungeon_studio.gui.drawing.flat import (
    adjacent_levels,
    cells,
    dashed_route,
    route,
    route_stairs,
    search_marks,
)
from dungeon_studio.gui.drawing.flat.cells import MIN_CELL_WITH_LINE
from dungeon_studio.gui.drawing.flat.level_geometry import Batch, LevelGeometry, batches
from dungeon_studio.gui.drawing.flat.search_marks import minutes_font_size
from dungeon_studio.gui.drawing.legend import Legend
from dungeon_studio.gui.drawing.sprites import is_vector
from dungeon_studio.gui.drawing.theme import DIMMED, Theme, faded, old_route_colour
from dungeon_studio.gui.state.scene import Scene

MIN_CELL_WITH_MARKS, MIN_CELL_WITH_ARROWS = 2, 9  # pixels


def paint_levels(
    context: PaintContext, geometries: Iterable[LevelGeometry], clip: QRectF, *, alone: bool = False
) -> None:
    """Paint the part of each section that lies in `clip`, and list its marks in the legend."""
    painter, scene, theme, legend = context
    sections = Sections(scene, theme, list(geometries), clip, alone=alone, coarse=is_vector(painter))
    for paint in sections.paint_cells, sections.paint_solution, sections.paint_markers:
        paint(painter, legend)


@dataclass
class Sections:
    """The levels or side views in sight, painted in three layers: cells, solution, and S and E on top."""

    scene: Scene
    theme: Theme
    geometries: list[LevelGeometry]
    clip: QRectF
    alone: bool
    """Whether only one is shown, so that the route elsewhere is dashed in and the legend locates S and E."""
    coarse: bool = False
    """Whether cells below a pixel are sampled more widely, which keeps SVG and PDF small."""

    @property
    def route_cache_key(self) -> object | None:
        """The cache key for `paint_solution`; None during playback, or if it paints more than a route."""
        scene, dungeon = self.scene, self.scene.dungeon
        if scene.route is None or scene.moment or scene.shows_distances or scene.display.parents:
            return None
        route = scene.route, scene.stretch, scene.highlighted_steps, scene.dimmed, scene.route_to_pointer
        layout = scene.plane, self.geometries, self.clip, self.alone, scene.level
        return route, (dungeon.shape, dungeon.start, dungeon.exit), layout, scene.display, self.theme

    def paint_cells(self, painter: QPainter, legend: Legend) -> None:
        for batch in self._batch_painters(painter, legend):
            batch.paint_cells()

    def paint_solution(self, painter: QPainter, legend: Legend) -> None:
        for batch in self._batch_painters(painter, legend):
            batch.paint_solution(alone=self.alone)

    def paint_markers(self, painter: QPainter, legend: Legend) -> None:
        for batch in self._batch_painters(painter, legend):
            batch.paint_markers(alone=self.alone)

    @cached_property
    def _batches(self) -> list[Batch]:
        shape = self.scene.plane.to_plane(self.scene.dungeon.shape)
        return batches(self.geometries, shape, self.clip, coarse=self.coarse)

    def _batch_painters(self, painter: QPainter, legend: Legend) -> Iterator["_BatchPainter"]:
        for batch in self._batches:
            painter.save()
            yield _BatchPainter(painter, self.scene, self.theme, batch, legend)
            painter.restore()


def paint_thumbnail(painter: QPainter, scene: Scene, theme: Theme, level: int, square: QRectF) -> None:
    """Paint a level in a small square, with only its cells, its route, and S and E."""
    _, rows, columns = shape = scene.dungeon.shape
    cell = square.width() / max(rows, columns)
    corner = (square.center() - QPointF(columns, rows) * cell / 2).toPoint()
    geometry = LevelGeometry(level, corner.x(), corner.y(), cell)
    for batch in batches([geometry], shape, square.adjusted(-1, -1, 1, 1), coarse=is_vector(painter)):
        painter.save()
        _BatchPainter(painter, scene, theme, batch, Legend()).paint_thumbnail()
        painter.restore()


@dataclass
class _BatchPainter:
    """Paints a group of levels (a `Batch`), one layer at a time, from the cells up to the marks."""

    painter: QPainter
    scene: Scene
    theme: Theme
    batch: Batch
    legend: Legend

    @property
    def context(self) -> PaintContext:
        return PaintContext(self.painter, self.scene, self.theme, self.legend)

    def paint_cells(self) -> None:
        painter, scene, theme, batch, legend = self.painter, self.scene, self.theme, self.batch, self.legend
        cells.list_colours(scene, theme, cells.paint_colours(painter, scene, theme, batch), legend)
        if old := self._visible(scene.old_route):
            self._paint_line(old, old_route_colour(theme), tr("old route"))
        cells.paint_grid(painter, scene, theme, batch)
        cells.frame_cells_on_all_routes(painter, scene, theme, batch)
        least_with_bold_line = MIN_CELL_WITH_ARROWS if scene.display.large else MIN_CELL_WITH_LINE
        if scene.route and MIN_CELL_WITH_MARKS <= batch.cell < least_with_bold_line:
            for area in batch.areas():
                painter.fillRect(area, faded(theme.panel, 0.5))  # a fine line is lost among strong walls
        if scene.plane is Plane.LEVEL:  # a side view has the levels above and below in sight
            self._paint_adjacent_levels()

    def paint_solution(self, *, alone: bool) -> None:
        painter, scene, cell = self.painter, self.scene, self.batch.cell
        shown = self._visible(scene.route, scene.first_step) if cell >= MIN_CELL_WITH_MARKS else None
        painter.setOpacity(DIMMED if scene.dimmed else 1)
        self._paint_lines(shown, alone=alone)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self._paint_marks(shown)

    def paint_markers(self, *, alone: bool) -> None:
        """Paint S and E, the cell where playback is, and the stairs that digging would make."""
        painter, scene, batch = self.painter, self.scene, self.batch
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        side = max(batch.cell * 0.8, self._min_mark * (1.5 if batch.cell >= MIN_CELL_WITH_ARROWS else 1.3))
        self._paint_start_and_exit(side)
        if scene.plane is Plane.LEVEL and scene.display.stairs:
            adjacent_levels.paint_stairs_of_markers(self.context, batch)
        self._paint_playback_cell(side)
        if scene.plane is Plane.LEVEL and scene.display.stairs and scene.display.stairs_if_dug:
            for geometry in batch.geometries:
                adjacent_levels.paint_stairs_if_dug(self.context, geometry, batch.visible)
        if alone and scene.plane is Plane.LEVEL:
            self._note_markers_elsewhere()

    def paint_thumbnail(self) -> None:
        painter, scene, cell = self.painter, self.scene, self.batch.cell
        cells.paint_colours(painter, scene, self.theme, self.batch)
        if cell >= MIN_CELL_WITH_LINE and (shown := self._visible(scene.route, scene.first_step)):
            painter.setOpacity(DIMMED if scene.dimmed else 1)
            route.paint_line(painter, shown, self.theme.path, self._line_width)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self._paint_start_and_exit(max(cell * 0.8, 8))

    def _in_plane(self, cell: Cell | None) -> Cell | None:
        return cell and self.scene.plane.to_plane(cell)

    def _visible(self, path: Route | None, first_step: int = 0) -> route.VisibleSteps | None:
        return (
            route.VisibleSteps.of(path.in_plane(self.scene.plane), self.batch, first_step) if path else None
        )

    @property
    def _min_mark(self) -> int:
        """The smallest size of a mark, in pixels."""
        return 15 if self.scene.display.large and self.batch.cell >= MIN_CELL_WITH_LINE else 10

    @property
    def _line_width(self) -> float:
        """The width of the route. Where minutes are written in the cells, it is a band that they fit in."""
        cell, large = self.batch.cell, self.scene.display.large
        if minutes_font_size(self.scene, cell):
            return cell * 0.66
        return min(max(cell * 0.22, min(max(cell * 0.6, 2.4), 5 if large else 4)), 22 if large else 10)

    def _paint_line(self, shown: route.VisibleSteps, colour: str, label: str) -> None:
        if route.paint_line(self.painter, shown, colour, self._line_width):
            self.legend.add(label, marks.line_sample, colour, length=marks.LINE_LENGTH)

    def _paint_adjacent_levels(self) -> None:
        display = self.scene.display
        for is_wanted, paint in (
            (display.neighbours, adjacent_levels.paint_open_cells),
            (display.stairs, adjacent_levels.paint_stairs),
        ):
            for geometry in self.batch.geometries if is_wanted else ():
                paint(self.context, geometry, self.batch.visible)

    def _paint_lines(self, shown: route.VisibleSteps | None, *, alone: bool) -> None:
        """Paint the route, the route to the pointer, and the minutes, which are written over both."""
        painter, scene, theme, batch, legend = self.painter, self.scene, self.theme, self.batch, self.legend
        cell, width, numbers = batch.cell, self._line_width, minutes_font_size(scene, batch.cell)
        halo = min(max(cell * 0.4, 3), 7 if numbers else 12)
        route.paint_highlight(self.context, batch, width + halo)
        if alone and not numbers:
            dashed_route.paint_dashed_route(self.context, batch)
        if shown:
            if scene.shows_distances and cell >= MIN_CELL_WITH_LINE:  # an outline: the colours are as light
                route.paint_line(painter, shown, theme.path if numbers else theme.ink, width + 2 + cell / 30)
            self._paint_line(shown, theme.badge if numbers else theme.path, tr("route"))
            if scene.plane is not Plane.LEVEL:
                side = width if numbers else min(max(cell * 0.4, 5), 24)
                route_stairs.paint_crossings(painter, theme, shown, side, legend)
            if cell >= MIN_CELL_WITH_ARROWS and not numbers:
                route.paint_arrows(painter, theme, shown, width)
        if cell >= MIN_CELL_WITH_LINE and (probe := self._visible(scene.route_to_pointer)):
            probe = probe._replace(centres=probe.centres + (0.37 * cell if numbers else 0))
            route.paint_route_to_pointer(painter, theme, probe, max(1.5, min(cell * 0.08, 4)), legend)
        search_marks.paint_lit_cell(painter, self._in_plane(scene.lit_cell), theme, batch)
        if numbers:
            search_marks.paint_minutes(self.context, batch, numbers)

    def _paint_marks(self, shown: route.VisibleSteps | None) -> None:
        """Paint the marks of the search, the walls to dig, and the route's stairs."""
        painter, scene, theme, batch, legend = self.painter, self.scene, self.theme, self.batch, self.legend
        cell, least = batch.cell, self._min_mark
        search_marks.paint_next_cell(painter, self._in_plane(scene.front_cell), theme, batch, legend)
        search_marks.paint_parents(self.context, batch)
        self._paint_walls_to_dig(max(cell * 0.62, least))
        if shown and scene.plane is Plane.LEVEL:
            if minutes_font_size(scene, cell):  # the cells have their minutes already
                in_corners = shown._replace(centres=shown.centres + 0.37 * cell)
                route_stairs.paint_plain_stairs(painter, theme, in_corners, max(cell * 0.38, least), legend)
            else:
                side = max(cell * 0.68, min(least, cell * 1.6))
                route_stairs.paint_route_stairs(self.context, shown, side)

    def _paint_walls_to_dig(self, side: float) -> None:
        scene, batch = self.scene, self.batch
        if scene.trap:
            walls = scene.trap.walls_in(scene.plane, batch.levels)
            most = None if batch.cell >= MIN_CELL_WITH_LINE else route_stairs.MAX_MARKS * len(batch.levels)
            if len(walls := walls[batch.visible.holds(walls)][:most]):
                marks.cross.many(self.painter, batch.centres(walls), side, self.theme)
                self.legend.add(tr("wall to dig"), marks.cross, self.theme)

    def _paint_start_and_exit(self, side: float) -> None:
        """Paint S and E. They are never dimmed, since they belong to the dungeon and not to its solution."""
        self.painter.setOpacity(1)
        for marker, cell in markers(self.scene.dungeon).items():
            if (centre := self.batch.visible_centre(self.scene.plane.to_plane(cell))) is not None:
                marks.marker(self.painter, centre, side, self.theme, marker)
                label = tr("start") if marker == "start" else tr("exit")
                self.legend.add(label, marks.marker, self.theme, marker, leads=True)

    def _note_markers_elsewhere(self) -> None:
        """Note in the legend which other level S or E is on. A mark on this level's cells would mislead."""
        for marker, (level, _, _) in markers(self.scene.dungeon).items():
            if level not in self.batch.levels:
                number = level + self.scene.display.index_base
                note = tr("{letter} is on level {level}", letter=marker[0].upper(), level=number)
                self.legend.add(note, leads=True)

    def _paint_playback_cell(self, side: float) -> None:
        scene, moment = self.scene, self.scene.moment
        centre = self.batch.visible_centre(scene.plane.to_plane(scene.spotlight)) if scene.spotlight else None
        if moment is None or centre is None:
            return
        if moment.phase is not Phase.WALK:
            marks.spotlight(self.painter, centre, side * 1.14, self.theme)
            label = tr("taken from the queue") if moment.phase is Phase.SPREAD else tr("traced back to here")
            self.legend.add(label, marks.spotlight, self.theme)
        elif scene.spotlight != scene.dungeon.exit:  # at E, the walker has left
            marks.walker(self.painter, centre, side * 0.8, self.theme)
            route.list_walker(self.legend, self.theme, moment.minute)
