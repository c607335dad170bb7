"""A text editor for judge text, with line numbers and a mark on a syntax error."""

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontDatabase,
    QFontMetricsF,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QTextCursor,
)
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from dungeon_studio.gui.drawing.theme import current_theme


class JudgeTextBox(QPlainTextEdit):
    """A monospaced text box without wrapping, which numbers its lines and can mark a syntax error."""

    def __init__(self, name: str) -> None:
        super().__init__(tabChangesFocus=True, lineWrapMode=QPlainTextEdit.LineWrapMode.NoWrap)
        self.setAccessibleName(name)
        font = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
        font.setPointSizeF(max(font.pointSizeF(), 10))
        font.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, 1)  # which also keeps ### from a ligature
        self.setFont(font)
        self._fault: QTextCursor | None = None
        self._gutter = LineNumbers(self)
        self.blockCountChanged.connect(self._place_gutter)
        self.updateRequest.connect(lambda *_: self._gutter.update())

    @property
    def gutter_width(self) -> int:
        """The width of the line numbers."""
        return round(self.pitch * (max(len(str(self.blockCount())), 2) + 1))

    @property
    def pitch(self) -> float:
        return QFontMetricsF(self.font()).horizontalAdvance("#" * 100) / 100

    def cursor_at(self, index: int) -> QTextCursor:
        """A cursor at this index of the plain text."""
        position = len(self.toPlainText()[:index].encode("utf-16-le", "replace")) // 2  # Qt counts in UTF-16
        cursor = QTextCursor(self.document())
        cursor.setPosition(min(position, self.document().characterCount() - 1))
        return cursor

    def mark_fault(self, place: QTextCursor | None) -> None:
        """Highlight the line of a syntax error, and underline its character. None removes the mark."""
        self._fault = place
        self.viewport().update()

    def go_to_fault(self) -> None:
        """Put the caret on the marked syntax error, and scroll it to the middle of the box."""
        if self._fault is not None:
            self.setTextCursor(self._fault)
            QTimer.singleShot(0, self, self._centre_caret)  # once the box has its size

    def _centre_caret(self) -> None:
        self.centerCursor()
        self.viewport().repaint()  # a box learns how wide its lines are only as it paints them
        across = self.horizontalScrollBar()
        across.setValue(across.value() + self.cursorRect().x() - self.viewport().width() // 2)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._place_gutter()

    def _place_gutter(self) -> None:
        self.setViewportMargins(self.gutter_width, 0, 0, 0)
        area = self.contentsRect()
        self._gutter.setGeometry(area.left(), area.top(), self.gutter_width, self.viewport().height())

    def character_area(self, cursor: QTextCursor) -> QRectF:
        """The area of the character after a cursor, in the viewport."""
        area = QRectF(self.cursorRect(cursor))
        area.setWidth(self.pitch)
        return area

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._fault is not None:
            area, theme = self.character_area(self._fault), current_theme()
            with QPainter(self.viewport()) as painter:
                painter.fillRect(QRectF(0, area.top(), self.width(), area.height()), QColor(theme.notice))
                painter.fillRect(area.adjusted(0, area.height() - 2, 0, 0), QColor(theme.path_end))
        super().paintEvent(event)


class LineNumbers(QWidget):
    """The numbers in the left margin of a text box."""

    def __init__(self, box: JudgeTextBox) -> None:
        super().__init__(box)
        self._box = box

    def paintEvent(self, event: QPaintEvent) -> None:
        box, theme, block = self._box, current_theme(), self._box.firstVisibleBlock()
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(theme.window))
            painter.setFont(box.font())
            painter.setPen(QColor(theme.quiet))
            while block.isValid() and (line := box.cursorRect(QTextCursor(block))).top() < self.height():
                area = QRectF(0, line.top(), self.width() - box.pitch / 2, line.height())
                painter.drawText(area, Qt.AlignmentFlag.AlignRight, str(block.blockNumber() + 1))
                block = block.next()
