"""Drawing without a mouse."""

from dungeon_studio.core.dungeon import Cell
from dungeon_studio.core.editing.box import Box, plus
from dungeon_studio.gui.state.document import Document
from dungeon_studio.gui.state.editor import Editor
from dungeon_studio.gui.state.options import Options


class KeyboardCursor:
    """Moves the cursor by keys, and presses the editor's tool on the cursor's cell."""

    def __init__(self, document: Document, options: Options, editor: Editor) -> None:
        self._document, self._options, self._editor = document, options, editor
        self._cursor, self._selection = editor.cursor, editor.selection
        self._anchor = editor.cursor.cell  # the cell at which a selection begins

    def start(self, first_in_view: Cell) -> None:
        """Put the keyboard cursor on S or, if the dungeon has no S, on `first_in_view`."""
        self._anchor = self._document.current.start or first_in_view
        self._go(self._anchor)

    def move(self, by: Cell, *, paint: bool) -> None:
        """Move by one cell. With `paint`, click the new cell, or extend the selection to it."""
        cell = self._cursor.nearest(plus(self._cursor.cell, by))
        if cell == self._cursor.cell:
            return
        self._go(cell)
        if not paint:
            self._anchor = cell
        elif self._options.tool.value.footprint:
            self.click()
        else:
            self._selection.select(Box.between(self._anchor, cell), own_levels=self._anchor[0] != cell[0])

    def click(self) -> None:
        self._editor.press(self._cursor.cell)
        self._editor.finish()

    def _go(self, cell: Cell) -> None:
        self._cursor.reveal(cell)
        self._editor.move(self._cursor.cell)
