"""The selected cells."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from dungeon_studio.core.dungeon import Cell, Dungeon, Shape
from dungeon_studio.core.editing.box import Box, minus, plus
from dungeon_studio.core.editing.cells import markers
from dungeon_studio.core.editing.levels import only_levels, replace_levels, runs_of
from dungeon_studio.core.editing.pieces import cleared, paste_piece, piece_of
from dungeon_studio.core.translation import tr
from dungeon_studio.gui.state.chosen import ChosenRows
from dungeon_studio.gui.state.document import Document
from dungeon_studio.gui.state.edit_error import EditError
from dungeon_studio.gui.state.messages import Messages
from dungeon_studio.gui.state.options import Options


class FloatingPiece(NamedTuple):
    """Cells that are being moved or were just pasted. They float: what they cover returns if they move on."""

    piece: Dungeon
    under: Dungeon
    """The dungeon without the piece."""
    origin: Cell

    @property
    def box(self) -> Box:
        return Box(self.origin, self.piece.shape)


class Selection(QObject):
    """The selected block of cells. Each move, turn or paste of it is an undo step of its own.

    A selection made on the grid covers all the levels that are chosen in their list. If those have gaps
    between them, the selection treats the dungeon as if the levels in the gaps were not there.
    """

    changed = Signal()

    def __init__(self, document: Document, chosen: ChosenRows, options: Options, messages: Messages) -> None:
        super().__init__(document)
        self._document, self._chosen, self._options, self._messages = document, chosen, options, messages
        self.box: Box | None = None
        """The selected block; None if there is none.

        Its level indices skip unchosen levels between chosen ones.
        """
        self._levels: Sequence[int] = ()  # the dungeon's levels, except those in the gaps
        self._floating: FloatingPiece | None = None
        self._result: Dungeon | None = None  # the piece floats for as long as the dungeon equals this
        self._shape: Shape | None = None
        document.switched.connect(self.clear)
        document.changed.connect(self._clear_if_outdated)
        document.moved.connect(self._on_level_changed)
        chosen.changed.connect(self._on_chosen_levels_changed)

    @property
    def blocks(self) -> list[Box]:
        """The selected cells in the whole dungeon: a box for each run of neighbouring levels."""
        if (box := self.box) is None:
            return []
        levels = self._levels[max(box.levels.start, 0) : max(box.levels.stop, 0)]
        return [box.on_levels(run) for run in runs_of(levels)]

    def contains(self, cell: Cell) -> bool:
        return any(block.contains(cell) for block in self.blocks)

    def select(self, box: Box | None, *, own_levels: bool = False) -> None:
        """Select the box's rows and columns on the chosen levels; with `own_levels`, on the box's levels."""
        self._floating = None
        if box is not None:
            levels = box.levels if own_levels else self._chosen.rows
            self._leave_out_gaps(levels)
            box = box.on_levels(range(levels[0], levels[0] + len(levels))).within(
                self._document.current.shape
            )
        self.box = box
        self.changed.emit()

    def clear(self) -> None:
        if self.box or self._floating:
            self.select(None)

    def lift(self) -> FloatingPiece:
        """Return the selected cells as a piece that can be moved, without changing the document.

        The place that they leave is filled with open cells, or with walls while the user is digging.
        """
        if self._floating is not None and self._result == self._document.dungeon:
            return self._floating
        dungeon = self._without_gaps() if self.box else None
        if dungeon is None or (box := self.box and self.box.within(dungeon.shape)) is None:
            raise EditError(tr("Nothing is selected."))
        return FloatingPiece(piece_of(dungeon, box), cleared(dungeon, box, self._options.digs), box.origin)

    def put_down(self, floating: FloatingPiece) -> Dungeon | None:
        """Select the piece where it lies, and return the dungeon with it; None if S or E would be lost."""
        result = self._with_gaps(paste_piece(floating.under, floating.piece, floating.origin))
        lost = markers(self._document.current).keys() - markers(result).keys()
        if lost or floating.box.within(floating.under.shape) is None:
            return None
        if result == self._document.dungeon:
            result = self._document.current
        self._floating, self._result, self.box = floating, result, floating.box
        self.changed.emit()
        return result

    def paste(self, piece: Dungeon, corner: Cell) -> None:
        """Paste cells at `corner`, shifted to fit inside the dungeon, and select them.

        They go on every chosen level if they can be repeated to do so, and otherwise from the current level
        on.
        """
        chosen, depth = self._chosen.rows, len(piece.levels)
        if len(chosen) % depth == 0:
            piece = only_levels(piece, [*range(depth)] * (len(chosen) // depth))
        levels = chosen if len(chosen) == len(piece.levels) else [self._document.level]
        self.clear()
        self._leave_out_gaps(levels)
        dungeon = self._without_gaps()
        wanted, room = (levels[0], corner[1], corner[2]), minus(dungeon.shape, piece.shape)
        level, row, column = (max(0, min(at, most)) for at, most in zip(wanted, room, strict=True))
        self._commit(tr("Paste"), FloatingPiece(piece, dungeon, (level, row, column)))

    def transform(self, label: str, change: Callable[[Dungeon], Dungeon]) -> None:
        """Flip or turn the selected cells about their middle."""
        piece, under, origin = self.lift()
        turned = change(piece)
        _, rows, columns = minus(piece.shape, turned.shape)
        self._commit(label, FloatingPiece(turned, under, plus(origin, (0, int(rows / 2), int(columns / 2)))))

    def delete(self) -> None:
        self._document.edit(tr("Delete"), self._with_gaps(self.lift().under))
        self.clear()

    def _leave_out_gaps(self, levels: Sequence[int]) -> None:
        self._shape = self._document.current.shape
        gaps = set(range(levels[0], levels[-1])) - set(levels)
        self._levels = [level for level in range(self._shape[0]) if level not in gaps]

    def _without_gaps(self) -> Dungeon:
        return only_levels(self._document.current, self._levels)

    def _with_gaps(self, part: Dungeon) -> Dungeon:
        return replace_levels(self._document.current, self._levels, part)

    def _commit(self, label: str, floating: FloatingPiece) -> None:
        if (result := self.put_down(floating)) is None:
            raise EditError(tr("That would push S or E off the dungeon, or onto the other."))
        self._document.edit(label, result)
        if floating.box.within(floating.under.shape) != floating.box:
            hint = tr("Some selected cells lie outside the dungeon. They go when the selection does.")
            self._messages.hint.emit(hint)

    def _clear_if_outdated(self) -> None:
        """Clear the selection when the dungeon changes size, or the selection's move or paste is undone."""
        dungeon = self._document.dungeon
        undone = self._floating is not None and self._result != dungeon
        if self.box is not None and (undone or dungeon is None or dungeon.shape != self._shape):
            self.clear()

    def _on_chosen_levels_changed(self) -> None:
        self._clear_if_outdated()
        if self.box is not None and not self._document.has_draft:
            self.select(self.box)

    def _on_level_changed(self) -> None:
        if not any(self._document.level in block.levels for block in self.blocks):
            self._on_chosen_levels_changed()
