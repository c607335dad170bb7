"""Labels that show text as text. Qt's own would take a file named <b>.in for markup."""

import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy

CTRL = "Cmd" if sys.platform == "darwin" else "Ctrl"
"""The name written on the key that Qt calls Control."""


class Label(QLabel):
    def __init__(self, text: str = "", name: str = "", wrap: bool = False) -> None:
        super().__init__(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
        self.setObjectName(name)


class ElidedLabel(Label):
    """A label that takes the width it is given, and ends in … if that is too little."""

    def __init__(self, name: str = "") -> None:
        super().__init__(name=name)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def paintEvent(self, event: QPaintEvent) -> None:
        area = self.contentsRect()
        with QPainter(self) as painter:
            shown = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, area.width())
            painter.drawText(area, self.alignment(), shown)
