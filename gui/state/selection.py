"""The selected cells."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from dungeon_studio.core.dungeon import Cell, Dungeon, Shape
from dungeon_studio.core.editing.box import Box, minus, plus
from dungeon_studio.core.editing.cells import markers
from dungeon_studio.core.editing.pieces import cleared, paste_piece, piece_of
from dungeon_studio.core.translation import tr
from dungeon_studio.gui.state.document import Document, EditError
from dungeon_studio.gui.state.messages import Messages
from dungeon_studio.gui.state.options import Options


class Floating(NamedTuple):
    """A piece that lies on top of a dungeon. What it covers comes back when it moves on."""

    piece: Dungeon
    under: Dungeon
    origin: Cell

    @property
    def box(self) -> Box:
        return Box(self.origin, self.piece.shape)


class Selection(QObject):
    """A rectangle on the current level, or on all. Each move, turn or paste is an undo step of its own."""

    changed = Signal()

    def __init__(self, document: Document, options: Options, messages: Messages) -> None:
        super().__init__(document)
        self._document, self._options, self._messages = document, options, messages
        self.box: Box | None = None
        self._floating: Floating | None = None
        self._result: Dungeon | None = None  # while this is in view, the piece still floats
        self._shape: Shape | None = None
        document.switched.connect(self.clear)
        document.changed.connect(self._follow_dungeon)
        document.moved.connect(self._follow_level)
        options.all_levels.changed.connect(lambda: self.select(self.box))

    def select(self, box: Box | None) -> None:
        """Select these rows and columns."""
        self._floating = None
        if box is not None:
            shape, level = self._document.current.shape, self._document.level
            levels = range(shape[0]) if self._options.all_levels.value else range(level, level + 1)
            box, self._shape = box.on_levels(levels).within(shape), shape
        self.box = box
        self.changed.emit()

    def clear(self) -> None:
        self.select(None)

    def lift(self) -> Floating:
        """The selected cells as a floating piece."""
        if self._floating is not None and self._result == self._document.dungeon:
            return self._floating
        dungeon = self._document.current
        if (box := self.box and self.box.within(dungeon.shape)) is None:
            raise EditError(tr("Nothing is selected."))
        return Floating(piece_of(dungeon, box), cleared(dungeon, box), box.origin)

    def put_down(self, floating: Floating) -> Dungeon | None:
        """The dungeon with the piece on it, which is then selected; None if that would lose S or E."""
        result = paste_piece(floating.under, floating.piece, floating.origin)
        lost = markers(self._document.current).keys() - markers(result).keys()
        if lost or floating.box.within(result.shape) is None:
            return None
        if result == self._document.dungeon:
            result = self._document.current
        self._floating, self._result, self.box = floating, result, floating.box
        self._shape = result.shape
        self.changed.emit()
        return result

    def paste(self, piece: Dungeon, corner: Cell) -> None:
        """Float a piece with its north-west corner as near to this row and column as fits."""
        dungeon = self._document.current
        room = minus(dungeon.shape, piece.shape)
        wanted = self._document.level, corner[1], corner[2]
        level, row, column = (max(0, min(at, most)) for at, most in zip(wanted, room, strict=True))
        self._commit(tr("Paste"), Floating(piece, dungeon, (level, row, column)))

    def transform(self, label: str, change: Callable[[Dungeon], Dungeon]) -> None:
        """Flip or turn the piece about its middle."""
        piece, under, origin = self.lift()
        turned = change(piece)
        _, rows, columns = minus(piece.shape, turned.shape)
        self._commit(label, Floating(turned, under, plus(origin, (0, int(rows / 2), int(columns / 2)))))

    def delete(self) -> None:
        self._document.edit(tr("Delete"), self.lift().under)
        self.clear()

    def _commit(self, label: str, floating: Floating) -> None:
        if (result := self.put_down(floating)) is None:
            raise EditError(tr("That would push S or E off the dungeon, or onto the other."))
        self._document.edit(label, result)
        if floating.box.within(result.shape) != floating.box:
            self._messages.hint.emit(
                tr("Some selected cells lie outside the dungeon. They go when the selection does.")
            )

    def _follow_dungeon(self) -> None:
        """Drop the selection once its dungeon has another shape, or its move has been undone."""
        dungeon = self._document.dungeon
        undone = self._floating is not None and self._result != dungeon
        if self.box is not None and (undone or dungeon is None or dungeon.shape != self._shape):
            self.clear()

    def _follow_level(self) -> None:
        if self.box is not None and self._document.level not in self.box.levels:
            self.select(self.box)
