"""What a drag does, from its press to its release."""

from collections.abc import Callable
from dataclasses import dataclass

from dungeon_studio.core.dungeon import Cell, Dungeon
from dungeon_studio.core.editing.box import Box, minus, plus
from dungeon_studio.core.editing.cells import Marker, can_place, paint, place
from dungeon_studio.core.editing.footprints import Brush, Patch, covered
from dungeon_studio.core.limits import size_text
from dungeon_studio.core.plane import Plane
from dungeon_studio.core.translation import tr, without_mnemonic
from dungeon_studio.gui.state.selection import Selection
from dungeon_studio.gui.state.tools import Tool


@dataclass(frozen=True)
class Gesture:
    """One drag of the pointer. It goes on when the user changes level, and ends as one undo step."""

    label: str
    """The gesture's name in the Undo menu."""
    follow: Callable[[Dungeon, Cell], Dungeon]
    """Gives the dungeon as the drag now leaves it, from its last result and the cell under the pointer."""
    keeps_level: bool = True
    """Whether the drag stays on the current level when, in All Levels, the pointer crosses into another."""
    is_freehand: bool = False
    """Whether every cell that the pointer passes counts, and not only the last."""
    moves_marker: bool = False
    """Whether the drag moves S or E."""
    size: Callable[[Cell], str] = lambda cell: ""
    """Gives the size of what is being dragged out, such as "3×5", from the cell under the pointer."""
    on_cancel: Callable[[], object] = lambda: None
    """Called if the drag is cancelled, to undo its effects outside the dungeon, as on the selection."""
    on_finish: Callable[[], object] = lambda: None


class Stroke:
    """The state of a drag that paints with a tool, kept from one move of the pointer to the next."""

    def __init__(
        self, base: Dungeon, plane: Plane, anchor: Cell, tool: Tool, brush: Brush, *, wall: bool
    ) -> None:
        self._base, self._plane, self._tool, self._brush, self._wall = base, plane, tool, brush, wall
        self._anchor = self._last = anchor
        self._flooded: Patch | None = None

    def follow(self, draft: Dungeon, cell: Cell) -> Dungeon:
        """Extend the stroke to this cell.

        If that is on another level, paint a shaft through the levels to it.
        """
        while self._plane is Plane.LEVEL and self._last[0] != cell[0]:
            level, row, column = self._last
            self._begin_again(draft, (level + (1 if cell[0] > level else -1), row, column))
            draft = self._paint_to(draft, self._anchor)
        return self._paint_to(draft, cell)

    def size(self, cell: Cell) -> str:
        """The size of the line or rectangle from the anchor to this cell."""
        if self._tool.freehand or self._tool.floods or cell == self._anchor:
            return ""
        _, down, across = self._plane.to_plane(Box.between(self._anchor, cell).shape)
        return size_text((down, across))

    def _begin_again(self, base: Dungeon, anchor: Cell) -> None:
        self._base, self._anchor = base, anchor
        if anchor[0] not in self._brush.levels:
            self._brush = self._brush._replace(levels=())

    def _paint_to(self, draft: Dungeon, cell: Cell) -> Dungeon:
        tool, self._last = self._tool, cell
        if tool.footprint is None or (self._flooded and self._flooded.covers(cell)):
            return draft
        patch = covered(tool.footprint, self._plane, self._base, self._anchor, cell, self._brush)
        if tool.floods:
            self._flooded = patch
        if tool.freehand:
            self._anchor = cell
        return paint(draft if tool.freehand else self._base, patch, self._wall)


def stroke(base: Dungeon, plane: Plane, anchor: Cell, tool: Tool, brush: Brush, *, wall: bool) -> Gesture:
    """A drag that paints with the tool: walls if `wall` is true, or else open cells."""
    state = Stroke(base, plane, anchor, tool, brush, wall=wall)
    return Gesture(without_mnemonic(tr(tool.text)), state.follow, is_freehand=tool.freehand, size=state.size)


def marker_drag(base: Dungeon, marker: Marker) -> Gesture:
    """A drag that moves S or E. It starts from `base` each time, so the walls passed over stay."""

    def follow(draft: Dungeon, cell: Cell) -> Dungeon:
        return place(base, marker, cell) if can_place(base, marker, cell) else draft

    label = tr("Place Start") if marker == "start" else tr("Place Exit")
    return Gesture(label, follow, keeps_level=False, moves_marker=True)


def rubber_band(selection: Selection, plane: Plane, anchor: Cell) -> Gesture:
    """A drag that selects a rectangle."""

    def follow(draft: Dungeon, cell: Cell) -> Dungeon:
        dragged = cell != anchor or selection.box is not None  # a mere click selects nothing
        selection.select(Box.between(anchor, cell) if dragged else None, own_levels=plane is not Plane.LEVEL)
        return draft

    def size(cell: Cell) -> str:
        return size_text(plane.to_plane(selection.box.shape)[1:]) if selection.box else ""

    selection.clear()
    return Gesture(tr("Select"), follow, size=size, on_cancel=selection.clear)


def piece_drag(selection: Selection, anchor: Cell) -> Gesture:
    """A drag that moves the selected cells."""
    floating = selection.lift()

    def follow(draft: Dungeon, cell: Cell) -> Dungeon:
        moved = floating._replace(origin=plus(floating.origin, minus(cell, anchor)))
        return selection.put_down(moved) or draft

    return Gesture(tr("Move Selection"), follow, on_cancel=lambda: selection.put_down(floating))
