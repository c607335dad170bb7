"""The editor for judge text, which the text pane and the repair view share."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QFont, QFontDatabase, QFontMetricsF, QPainter, QPaintEvent, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit

from dungeon_studio.gui.drawing.theme import current_theme


class JudgeTextBox(QPlainTextEdit):
    """A text box with a fixed pitch and no wrapping, which can mark a fault."""

    def __init__(self, name: str) -> None:
        super().__init__(tabChangesFocus=True, lineWrapMode=QPlainTextEdit.LineWrapMode.NoWrap)
        self.setAccessibleName(name)
        font = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
        font.setPointSizeF(max(font.pointSizeF(), 10))
        font.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, 1)  # which also keeps ### from a ligature
        self.setFont(font)
        self._fault: QTextCursor | None = None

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
        """Tint the line of a fault, and underline its character."""
        self._fault = place
        self.viewport().update()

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
