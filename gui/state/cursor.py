"""The cursor: the one cell that the grid and both side views pass through."""

from PySide6.QtCore import QObject, Signal

from dungeon_studio.core.dungeon import Cell
from dungeon_studio.core.editing.box import Box
from dungeon_studio.gui.state.document import Document


class Cursor(QObject):
    """A row and a column on the level in view. The cursor begins on S, and stays inside the dungeon."""

    moved = Signal()
    """Emitted when the cursor's row or column changes. For its level, see `Document.moved`."""
    wanted_in_view = Signal(Box)
    """Emitted with a box of cells to which the views should scroll."""

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._document = document
        self._row = self._column = 0
        document.switched.connect(self._go_to_start)
        document.restored.connect(lambda row, column: self.reveal((document.level, row, column)))

    @property
    def cell(self) -> Cell:
        return self.nearest((self._document.level, self._row, self._column))

    def nearest(self, cell: Cell) -> Cell:
        """The cell of the dungeon that lies nearest to this one."""
        shape = self._document.dungeon.shape if self._document.dungeon else (1, 1, 1)
        level, row, column = (max(0, min(at, side - 1)) for at, side in zip(cell, shape, strict=True))
        return level, row, column

    def move_to(self, cell: Cell) -> None:
        """Move to a cell, and show its level."""
        before = self._row, self._column
        level, self._row, self._column = self.nearest(cell)
        self._document.go_to_level(level)
        if (self._row, self._column) != before:
            self.moved.emit()

    def reveal(self, cell: Cell, around: Box | None = None) -> None:
        """Move the cursor to a cell, and scroll the views to it, with as much of the box `around` as fits."""
        self.move_to(cell)
        for box in filter(None, [around, Box(self.cell, (1, 1, 1))]):
            self.wanted_in_view.emit(box)

    def _go_to_start(self) -> None:
        dungeon = self._document.dungeon
        _, self._row, self._column = (dungeon and dungeon.start) or (0, 0, 0)
