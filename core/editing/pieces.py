"""Copying, clearing and pasting blocks of cells. A copied block, or *piece*, is a small `Dungeon`."""

from dungeon_studio.core.dungeon import Cell, Dungeon, frozen
from dungeon_studio.core.editing.box import Box, minus, plus
from dungeon_studio.core.editing.cells import fill, map_box, markers, place, with_markers


def piece_of(dungeon: Dungeon, box: Box) -> Dungeon:
    """A copy of the box's cells, with the markers that lie in it."""
    levels = tuple(frozen(dungeon.levels[level][box.area].copy()) for level in box.levels)
    held = {marker: minus(at, box.origin) for marker, at in markers(dungeon).items() if box.contains(at)}
    return with_markers(levels, held)


def cleared(dungeon: Dungeon, box: Box, wall: bool) -> Dungeon:
    """The dungeon with the box all wall or all open, and without the markers that were in it."""
    kept = {marker: at for marker, at in markers(dungeon).items() if not box.contains(at)}
    return fill(with_markers(dungeon.levels, kept), box, wall)


def paste_piece(dungeon: Dungeon, piece: Dungeon, origin: Cell) -> Dungeon:
    """Paste a piece, leaving out what falls outside and any marker that the dungeon already has."""
    if (box := Box(origin, piece.shape).within(dungeon.shape)) is None:
        return dungeon
    source = Box(minus(box.origin, origin), box.shape)
    pasted = map_box(dungeon, box, lambda depth, _: piece.levels[source.levels[depth]][source.area].copy())
    for marker, at in markers(piece).items():
        if marker not in markers(dungeon):
            pasted = place(pasted, marker, plus(origin, at))
    return pasted
