"""What a drag does, from its press to its release."""

from collections.abc import Callable
from dataclasses import dataclass

from dungeon_studio.core.dungeon import Cell, Dungeon
from dungeon_studio.core.editing.box import Box, minus, plus
from dungeon_studio.core.editing.cells import Marker, can_place, marker_at, paint, place
from dungeon_studio.core.editing.footprints import Brush, Patch, covered
from dungeon_studio.core.plane import Plane
from dungeon_studio.core.translation import tr, without_mnemonic
from dungeon_studio.gui.state.selection import Selection
from dungeon_studio.gui.state.tools import BRUSH, Tool


@dataclass(frozen=True)
class Gesture:
    label: str
    """Its name in the Undo menu."""
    follow: Callable[[Dungeon, Cell], Dungeon]
    """Gives the next draft, from the last one and the cell under the pointer."""
    anchor: Cell | None
    """The cell of its press, whose section it stays in; None if it follows the pointer to other levels."""
    cancel: Callable[[], object] = lambda: None
    """Undoes what it did to the selection."""


def stroke(base: Dungeon, plane: Plane, anchor: Cell, tool: Tool, brush: Brush, wall: bool) -> Gesture:
    """A drag that paints the tool's footprint."""
    region: Patch | None = None

    def follow(draft: Dungeon, cell: Cell) -> Dungeon:
        nonlocal anchor, region
        if tool.footprint is None or (region and region.covers(cell)):
            return draft
        patch = covered(tool.footprint, plane, base, anchor, cell, brush)
        if tool.floods:
            region = patch
        if tool.freehand:
            anchor = cell
        return paint(draft if tool.freehand else base, patch, wall)

    return Gesture(without_mnemonic(tr(tool.text)), follow, anchor)


def marker_drag(base: Dungeon, marker: Marker) -> Gesture:
    """A drag that moves S or E. It starts from `base` each time, so the walls passed over stay."""

    def follow(draft: Dungeon, cell: Cell) -> Dungeon:
        return place(base, marker, cell) if can_place(base, marker, cell) else draft

    return Gesture(tr("Place Start") if marker == "start" else tr("Place Exit"), follow, None)


def toggle_or_move(base: Dungeon, plane: Plane, cell: Cell) -> Gesture:
    """A drag for which the cell alone decides: it moves S or E, opens walls, or walls up open cells."""
    if marker := marker_at(base, cell):
        return marker_drag(base, marker)
    return stroke(base, plane, cell, BRUSH, Brush(), wall=not base.levels[cell[0]][cell[1:]])


def rubber_band(selection: Selection, plane: Plane, anchor: Cell) -> Gesture:
    """A drag that selects a rectangle."""

    def follow(draft: Dungeon, cell: Cell) -> Dungeon:
        dragged = cell != anchor or selection.box is not None  # a mere click selects nothing
        selection.select(Box.between(anchor, cell) if dragged else None, own_levels=plane is not Plane.LEVEL)
        return draft

    selection.clear()
    return Gesture(tr("Select"), follow, anchor, selection.clear)


def piece_drag(selection: Selection, anchor: Cell) -> Gesture:
    """A drag that moves the selected cells."""
    floating = selection.lift()

    def follow(draft: Dungeon, cell: Cell) -> Dungeon:
        moved = floating._replace(origin=plus(floating.origin, minus(cell, anchor)))
        return selection.put_down(moved) or draft

    return Gesture(tr("Move Selection"), follow, anchor, lambda: selection.put_down(floating))
