"""Labels that show text as text. Qt's own would take a file named <b>.in for markup."""

import sys

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy

CTRL = "Cmd" if sys.platform == "darwin" else "Ctrl"
"""What the key that Qt calls Control has written on it."""


class Label(QLabel):
    def __init__(self, text: str = "", name: str = "", wrap: bool = False) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
        self.setObjectName(name)
        self.setText(text)


class ElidedLabel(Label):
    """Takes the width that it is given, and ends in … when that is too little. It may change every frame."""

    def __init__(self, name: str = "") -> None:
        self._line = ""
        super().__init__(name=name)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def text(self) -> str:
        return self._line

    def setText(self, text: str) -> None:
        """A QLabel would have the whole window laid out again."""
        if text != self._line:
            self._line = text
            self.setAccessibleName(text)
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(0, self.fontMetrics().height())

    minimumSizeHint = sizeHint

    def paintEvent(self, event: QPaintEvent) -> None:
        area = self.contentsRect()
        with QPainter(self) as painter:
            shown = self.fontMetrics().elidedText(self._line, Qt.TextElideMode.ElideRight, area.width())
            painter.drawText(area, self.alignment(), shown)
