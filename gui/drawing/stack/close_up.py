"""Lays out a 3D *close-up*: one stay of the route on a level, with the stairs to and from it."""

from dataclasses import replace
from itertools import pairwise
from math import cos, radians
from typing import NamedTuple

from PySide6.QtCore import QMargins, QPoint, QPointF, QRect, QRectF
from PySide6.QtGui import QPolygonF, QTransform

from dungeon_studio.core.dungeon import Shape
from dungeon_studio.core.limits import JUDGE_SIDE
from dungeon_studio.core.search.route import Route
from dungeon_studio.gui.drawing.stack.plate import WALL_HEIGHT, Plate
from dungeon_studio.gui.drawing.stack.projection import MAX_PITCH, MAX_SOLID_LEVELS, Camera
from dungeon_studio.gui.state.scene import Scene

MAX_CELLS_CLEAR_AS_A_WHOLE = 400
EXTRA_PITCH = 16  # degrees; from higher up, the minutes on neighbouring rows do not overlap
MIN_ROWS, MIN_COLUMNS = 5, 9
MAX_SIDE_FOR_A_WALK = 14  # cells; a walker on a wider stretch is shown among a part of it
STEPS_IN_A_PART = 20
MAX_LEVELS_PASSED = 4  # of longer stairs, only the far end and the walker's level get a landing
# In cells:
GAP_BETWEEN_PLATES, THICKNESS, MIN_HEIGHT = 0.45, 0.12, 7


class Flight(NamedTuple):
    """Stairs between two levels of a close-up, as the route's steps at their lower and upper ends."""

    lower: int
    upper: int


def has_close_ups(scene: Scene) -> bool:
    """Whether the 3D view offers close-ups: there is a route, too intricate to see in the whole dungeon."""
    levels = len(scene.dungeon.levels)
    max_cells = JUDGE_SIDE**2 if levels == 1 else MAX_CELLS_CLEAR_AS_A_WHOLE
    is_clear = scene.dungeon.size <= max_cells and levels <= MAX_SOLID_LEVELS
    return scene.route is not None and not scene.dimmed and not is_clear


class CloseUp:
    """The layout, in the rectangle `room`, of the part of the route that stays on the level of `step`.

    That part lies on the main *plate*, a piece of its level. Each level that the stairs pass or end on has a
    small plate, a *landing*, just far enough up or down that no plate covers another.
    """

    def __init__(
        self, shape: Shape, route: Route, step: int, camera: Camera, room: QRectF, *, is_walking: bool
    ) -> None:
        self.route, self.room = route, room
        self.steps = _steps_in_view(route, step, MAX_SIDE_FOR_A_WALK if is_walking else JUDGE_SIDE)
        """The route's steps that are shown on the main level."""
        self.arrival, self.departure = _stairs_round(route, self.steps, step)
        """The route's steps that are shown on other levels, before and after those on the main level."""
        whole_level = QRect(0, 0, shape[2], shape[1])
        cells = {self.steps[0]: _surroundings(_bounds(route, self.steps), whole_level)}
        cells |= {each: _bounds(route, range(each, each + 1)) for each in (*self.arrival, *self.departure)}
        for end in self.departure[-1:]:
            cells[end] = (cells[end] + QMargins(1, 1, 1, 1)) & whole_level
        camera = replace(camera, pitch=min(camera.pitch + EXTRA_PITCH, MAX_PITCH))
        floors = _floors(route, cells, camera)
        extent = QRectF()
        for each, floor in floors.items():
            extent |= floor.map(QPolygonF(QRectF(cells[each]))).boundingRect()
        size = min(room.width() / extent.width(), room.height() / max(extent.height(), MIN_HEIGHT))
        self.cell_size = size = max(size, 1e-3) * camera.zoom
        origin, rise = room.center() - extent.center() * size, size * cos(radians(camera.pitch))
        fit = QTransform(size, 0, 0, size, origin.x(), origin.y())
        plates = {
            each: Plate(
                route.cell(each)[0], cells[each], floor * fit, size, rise * THICKNESS, rise * WALL_HEIGHT
            )
            for each, floor in floors.items()
        }
        self.main = plates[self.steps[0]]
        self.landings = {each: plates[each] for each in (*self.arrival, *self.departure)}
        ends = *pairwise([*self.arrival, self.steps[0]]), *pairwise([self.steps[-1], *self.departure])
        self.flights = [Flight(*sorted(pair, key=lambda each: -route.cell(each)[0])) for pair in ends]

    def plate_of(self, step: int) -> Plate:
        return self.landings.get(step, self.main)

    def shows(self, step: int) -> bool:
        return step in self.steps or step in self.landings

    def point(self, step: int) -> QPointF:
        """The pixel position of a step of the route that the close-up shows."""
        return self.plate_of(step).point(self.route.cell(step))

    def step_at(self, point: QPointF) -> int | None:
        """The route's step on another level whose small piece of floor is under a point; None if none is."""
        return next((step for step, plate in self.landings.items() if plate.contains(point)), None)


def _steps_in_view(route: Route, step: int, max_side: int) -> range:
    """The route's steps to show: its stay on a level that includes `step`, or a part if that is too wide."""
    first, last = route.stretches[route.stretch_at(step)].tolist()
    steps = range(first, last + 1)
    if len(steps) <= max_side**2:
        bounds = _bounds(route, steps)
        if max(bounds.width(), bounds.height()) <= max_side:
            return steps
    skipped = (min(step, last) - first) // STEPS_IN_A_PART * STEPS_IN_A_PART
    return steps[skipped : skipped + STEPS_IN_A_PART + 1]


def _stairs_round(route: Route, steps: range, current: int) -> tuple[list[int], list[int]]:
    """The steps on other levels to show with `steps`: the one that they come from, and the stairs onward."""
    stretch = int(route.stretch_at(steps[0]))
    first, last = route.stretches[stretch].tolist()
    arrival = [int(route.stretches[stretch - 1, 1])] if stretch and steps[0] == first else []
    departure = list(range(last + 1, route.steps_of(stretch).stop)) if steps[-1] == last else []
    if len(departure) > MAX_LEVELS_PASSED + 1:
        departure = [step for step in departure if step in (current, departure[-1])]
    return arrival, departure


def _bounds(route: Route, steps: range) -> QRect:
    """The smallest rectangle of cells that holds these steps."""
    places = route.path[steps.start : steps.stop, :0:-1]  # as (column, row)
    return QRect(QPoint(*places.min(axis=0).tolist()), QPoint(*places.max(axis=0).tolist()))


def _surroundings(bounds: QRect, whole_level: QRect) -> QRect:
    """A rectangle of the level with a border of cells round `bounds`, and never very small."""

    def widen(first: int, count: int, least: int, limit: int) -> tuple[int, int]:
        wider = min(max(count + 2, least), limit)
        return min(max(first - (wider - count) // 2, 0), limit - wider), wider

    left, columns = widen(bounds.x(), bounds.width(), MIN_COLUMNS, whole_level.width())
    top, rows = widen(bounds.y(), bounds.height(), MIN_ROWS, whole_level.height())
    return QRect(left, top, columns, rows)


def _floors(route: Route, cells: dict[int, QRect], camera: Camera) -> dict[int, QTransform]:
    """The map from (column, row) to the picture for each piece of a level in `cells`, keyed by step.

    The first piece is the main one, and the others move up or down until none overlaps.
    """
    floor, levels = camera.floor, {step: route.cell(step)[0] for step in cells}
    down = floor.inverted()[0].map(QPointF(0, 1))
    main_level = next(iter(levels.values()))
    heights = {main_level: 0.0}
    for level in sorted(set(levels.values()) - {main_level}, key=lambda level: abs(level - main_level)):
        way = 1 if level > main_level else -1
        heights[level] = way * max(
            way * heights[levels[placed]]
            + GAP_BETWEEN_PLATES
            + _clearance(cells[step], cells[placed], down * way)
            for step in cells
            for placed in cells
            if levels[step] == level and levels[placed] in heights
        )
    return {step: floor * QTransform.fromTranslate(0, heights[level]) for step, level in levels.items()}


def _clearance(moving: QRect, fixed: QRect, direction: QPointF) -> float:
    """The number of times that a rectangle must move by `direction` to have passed another."""
    one, other = QRectF(moving), QRectF(fixed)
    across = other.right() - one.left() if direction.x() > 0 else one.right() - other.left()
    down = other.bottom() - one.top() if direction.y() > 0 else one.bottom() - other.top()
    moves = (gap / abs(by) for gap, by in ((across, direction.x()), (down, direction.y())) if abs(by) > 1e-9)
    return max(min(moves), 0)
