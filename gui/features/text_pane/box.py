"""The text box of the pane, which marks S, E and the route, and knows the cell at its caret."""

from PySide6.QtCore import QEvent, QMimeData, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QContextMenuEvent,
    QFocusEvent,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QResizeEvent,
    QTextCursor,
)

from dungeon_studio.core.dungeon import Cell, Shape
from dungeon_studio.core.text.positions import Positions
from dungeon_studio.core.translation import tr
from dungeon_studio.gui.drawing.text import font, system_font_size
from dungeon_studio.gui.drawing.theme import current_theme, faded, mixed
from dungeon_studio.gui.features.text_pane.dungeon_text import MAX_TEXT_CELLS, MAX_TEXT_ROWS
from dungeon_studio.gui.features.text_pane.judge_text_box import JudgeTextBox
from dungeon_studio.gui.state.editor import Editor
from dungeon_studio.gui.state.scene import Scene
from dungeon_studio.gui.state.scene_model import SceneModel

# Pasting may not go far beyond the text of the largest dungeon that is shown.
MAX_CHARACTERS, MAX_LINES = 2 * MAX_TEXT_CELLS, 3 * MAX_TEXT_ROWS
StandardKey = QKeySequence.StandardKey


class DungeonTextBox(JudgeTextBox):
    """An editor for one dungeon's judge text. Undo and Redo are left to the document."""

    typed = Signal(str)
    """Emitted with the whole text when the user has changed it."""
    caret_moved = Signal()
    """Emitted after a key or a click, either of which may have moved the caret."""
    interrupted = Signal()
    """Emitted when the box is clicked or gains focus, after which typing begins a new undo step."""
    paste_refused = Signal()

    def __init__(self, model: SceneModel, editor: Editor) -> None:
        super().__init__(tr("Judge text"))
        self._model, self._editor = model, editor
        self.setFrameShape(self.Shape.NoFrame)
        self.setUndoRedoEnabled(False)  # the document's history is the only one
        self.setAcceptDrops(False)  # drops are for the window
        self._text, self._positions = "", Positions("", (1, 1, 1))
        self.textChanged.connect(self._on_text_changed)

    @property
    def caret_cell(self) -> Cell | None:
        cursor = self.textCursor()
        return self._positions.cell_at(cursor.blockNumber(), cursor.positionInBlock())

    def show_text(self, text: str, shape: Shape | None) -> None:
        """Show a dungeon's text, and keep the caret in place. `shape` is None if the text is not valid."""
        self._positions = Positions(text if shape else "", shape or (1, 1, 1))
        if text == self._text:
            return
        old, new, self._text = self._text.split("\n"), text.split("\n"), text
        line, column = self.textCursor().blockNumber(), self.textCursor().positionInBlock()
        top, cursor = self.verticalScrollBar().value(), QTextCursor(self.document())
        cursor.beginEditBlock()
        if len(old) == len(new) == self.blockCount():
            for number in (
                number for number, (was, now) in enumerate(zip(old, new, strict=True)) if was != now
            ):
                cursor.setPosition(self.document().findBlockByNumber(number).position())
                cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
                cursor.insertText(new[number])
        else:
            cursor.select(QTextCursor.SelectionType.Document)
            cursor.insertText(text)
        cursor.endEditBlock()
        self.setTextCursor(self._cursor_in(line, column))
        self.verticalScrollBar().setValue(top)

    def put_caret(self, cell: Cell) -> None:
        """Put the caret before a cell, and show its whole level if that fits."""
        if (line := self._positions.line_of(cell)) is None:
            return
        rows, bar = self._model.document.current.shape[1], self.verticalScrollBar()
        if rows < bar.pageStep():
            top = line - cell[1] - 1
            bar.setValue(min(max(bar.value(), top + rows + 1 - bar.pageStep()), top))
        self.setTextCursor(self._cursor_in(line, cell[2]))

    def _cursor_in(self, line: int, column: int) -> QTextCursor:
        block = self.document().findBlockByNumber(min(line, self.blockCount() - 1))
        cursor = QTextCursor(block)
        cursor.setPosition(block.position() + min(column, block.length() - 1))
        return cursor

    # Input

    def _on_text_changed(self) -> None:
        if (text := self.toPlainText()) != self._text:
            self._text = text
            self.typed.emit(text)

    def event(self, event: QEvent) -> bool:
        """Leave the Undo and Redo keys to the window's actions, but keep PgUp and PgDn for the text."""
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            if event.matches(StandardKey.Undo) or event.matches(StandardKey.Redo):
                return False
            if (
                event.matches(StandardKey.MoveToPreviousPage)
                or event.matches(StandardKey.MoveToNextPage)
                or event.matches(StandardKey.SelectPreviousPage)
                or event.matches(StandardKey.SelectNextPage)
            ):
                event.accept()
                return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(StandardKey.InsertLineSeparator):  # Qt's own would not begin a block
            self.insertPlainText("\n")
        else:
            super().keyPressEvent(event)
        self.caret_moved.emit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.interrupted.emit()
        super().mousePressEvent(event)
        self.caret_moved.emit()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.interrupted.emit()
        super().focusInEvent(event)

    def insertFromMimeData(self, source: QMimeData) -> None:
        text = source.text()
        kept = self._text.replace(self.textCursor().selection().toPlainText(), "", 1)
        if _is_too_long(text if _is_too_long(kept) else kept + text):  # a file to mend may be longer already
            self.paste_refused.emit()
        else:
            self.insertPlainText(text)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        menu = self.createStandardContextMenu()
        for action in menu.actions():
            action.setVisible(action.objectName() not in ("edit-undo", "edit-redo"))
        menu.exec(event.globalPos())
        menu.deleteLater()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self.hasFocus():  # or the cause of a fault could cover the line being typed
            self.ensureCursorVisible()

    # Painting

    def paintEvent(self, event: QPaintEvent) -> None:
        if scene := self._model.scene():
            with QPainter(self.viewport()) as painter:
                self._paint_marks(painter, scene)
        super().paintEvent(event)

    def _paint_marks(self, painter: QPainter, scene: Scene) -> None:
        """Paint under the visible text the highlights of S, E and the route, and the levels' names."""
        theme, rows, pitch = current_theme(), self._rows_in_sight(), self.pitch

        def area(cell: Cell) -> QRectF:
            return rows[cell[:2]].translated(cell[2] * pitch, 0) if cell[:2] in rows else QRectF()

        if route := scene.route:
            tint = faded(theme.path, 0.2 if scene.dimmed else 0.5)
            steps = route.steps_on(sorted({level for level, _ in rows}), scene.first_step)
            for level, row, column in route.path[steps].tolist():
                painter.fillRect(area((level, row, column)), tint)
        for cell, colour in (scene.dungeon.start, theme.start), (scene.dungeon.exit, theme.exit):
            if cell:
                painter.fillRect(area(cell), mixed(theme.panel, colour, 0.45))
        painter.setPen(QPen(QColor(theme.accent), 2))
        if (cell := self._editor.hover) and cell[:2] in rows:
            painter.drawRect(area(cell))
        painter.setPen(QColor(theme.quiet))
        painter.setFont(font(system_font_size() * 0.9))
        for (level, row), first in rows.items():
            line = self._positions.line_of((level, row, 0)) or 0
            if row == 0 and self._positions.cell_at(line - 1, 0) is None:
                above = QRectF(0, first.top() - first.height(), self.viewport().width() - 6, first.height())
                name = tr("Level {number}", number=level + scene.display.index_base)
                painter.drawText(above, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter, name)

    def _rows_in_sight(self) -> dict[tuple[int, int], QRectF]:
        """The area of the first character of each row in sight, by (level, row)."""
        block = self.firstVisibleBlock()
        first, height = self.character_area(QTextCursor(block)), self.blockBoundingRect(block).height()
        lines = range(int(self.viewport().height() / height) + 1)
        cells = ((self._positions.cell_at(block.blockNumber() + line, 0), line) for line in lines)
        return {cell[:2]: first.translated(0, line * height) for cell, line in cells if cell}


def _is_too_long(text: str) -> bool:
    return len(text) > MAX_CHARACTERS or len(text.splitlines()) > MAX_LINES
