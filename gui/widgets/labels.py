"""Labels that show plain text only. A QLabel would take a file named <b>.in for markup."""

import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy

from dungeon_studio.gui.drawing.text import system_font_size

CTRL = "Cmd" if sys.platform == "darwin" else "Ctrl"
"""The name written on the key that Qt calls Control."""


class Label(QLabel):
    """A label of plain text. Its `name` is the one by which the style sheet knows it."""

    def __init__(self, text: str = "", name: str = "", *, wrap: bool = False) -> None:
        super().__init__(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
        self.setObjectName(name)


class ElidedLabel(Label):
    """A label that takes the width it is given, and ends in … if that is too little."""

    def __init__(self, name: str = "") -> None:
        super().__init__(name=name)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._text = ""

    def text(self) -> str:
        return self._text

    def setText(self, text: str) -> None:
        """Show a text without laying out the window again, as QLabel would at each move of the pointer."""
        if text != self._text:
            self._text = text
            self.setAccessibleName(text)
            self.update()

    def shown_font(self) -> QFont:
        return self.font()

    def paintEvent(self, event: QPaintEvent) -> None:
        area = self.contentsRect()
        with QPainter(self) as painter:
            painter.setFont(self.shown_font())
            shown = painter.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, area.width())
            painter.drawText(area, self.alignment(), shown)


class ShrinkingLabel(ElidedLabel):
    """A label whose text gets smaller, down to the size of the system's font, before it is cut short."""

    def shown_font(self) -> QFont:
        font, width = self.font(), self.contentsRect().width()
        for font_size in range(self.fontInfo().pixelSize(), round(system_font_size()) - 1, -1):
            font.setPixelSize(font_size)
            if QFontMetrics(font).horizontalAdvance(self.text()) < width:
                break
        return font
