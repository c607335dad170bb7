"""What a drag does, from its press to its release."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from dungeon_studio.core.dungeon import Cell, Dungeon
from dungeon_studio.core.editing import footprints
from dungeon_studio.core.editing.box import Box, minus, plus
from dungeon_studio.core.editing.cells import Marker, can_place, paint, place
from dungeon_studio.core.editing.footprints import Patch
from dungeon_studio.gui.state.options import OptionValues
from dungeon_studio.gui.state.selection import Selection


class Tool(NamedTuple):
    footprint: Callable[[Dungeon, Cell, Cell, OptionValues], Patch | None]
    """The cells covered by a drag from one cell to another."""
    leaves_trail: bool = False


def _line(dungeon: Dungeon, a: Cell, b: Cell, choices: OptionValues) -> Patch | None:
    return footprints.line(dungeon.shape, a, b, choices.brush_size)


def _rectangle(dungeon: Dungeon, a: Cell, b: Cell, choices: OptionValues) -> Patch | None:
    return footprints.rectangle(dungeon.shape, a, b, choices.brush_size, choices.filled)


def _fill(dungeon: Dungeon, _: Cell, b: Cell, choices: OptionValues) -> Patch | None:
    return footprints.flood(dungeon, b, choices.all_levels)


TOOLS = {
    "brush": Tool(_line, leaves_trail=True),
    "dig": Tool(_line, leaves_trail=True),
    "line": Tool(_line),
    "rectangle": Tool(_rectangle),
    "fill": Tool(_fill),
}


@dataclass(frozen=True)
class Gesture:
    label: str
    follow: Callable[[Dungeon, Cell], Dungeon]
    """The next draft, from the last one and the cell under the pointer."""
    level: int | None
    """The level that it stays on; None if it follows the pointer to others."""
    take_back: Callable[[], object] = lambda: None
    """Undoes what it did to the selection."""


def stroke(base: Dungeon, anchor: Cell, tool_name: str, wall: bool, choices: OptionValues) -> Gesture:
    tool = TOOLS[tool_name]

    def follow(draft: Dungeon, cell: Cell) -> Dungeon:
        nonlocal anchor
        patch = tool.footprint(base, anchor, cell, choices)
        if patch is not None and choices.all_levels:
            patch = patch.through(base.shape[0])
        if tool.leaves_trail:
            anchor = cell
        return paint(draft if tool.leaves_trail else base, patch, wall)

    return Gesture(tool_name.capitalize(), follow, anchor[0])


def marker_drag(base: Dungeon, marker: Marker) -> Gesture:
    """It works from the dungeon at the press, so the walls that the marker passes over stay."""

    def follow(draft: Dungeon, cell: Cell) -> Dungeon:
        return place(base, marker, cell) if can_place(base, marker, cell) else draft

    return Gesture(f"Place {marker.capitalize()}", follow, None)


def marquee(selection: Selection, anchor: Cell) -> Gesture:
    def follow(draft: Dungeon, cell: Cell) -> Dungeon:
        dragged = cell != anchor or selection.box is not None  # a mere click selects nothing
        selection.select(Box.between(anchor, cell) if dragged else None)
        return draft

    selection.select(None)
    return Gesture("Select", follow, anchor[0], lambda: selection.select(None))


def piece_drag(selection: Selection, anchor: Cell) -> Gesture:
    floating = selection.lift()

    def follow(draft: Dungeon, cell: Cell) -> Dungeon:
        return selection.lay(floating._replace(origin=plus(floating.origin, minus(cell, anchor)))) or draft

    return Gesture("Move Selection", follow, anchor[0], lambda: selection.lay(floating))
