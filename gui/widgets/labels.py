"""Labels that show text as text. Qt's own would take a file named <b>.in for markup."""

from html import escape

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy


class Label(QLabel):
    def __init__(self, text: str = "", name: str = "", wrap: bool = False) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
        self.setObjectName(name)
        self.setText(text)


class Line(Label):
    """Takes the width that it is given, and ends in … when that is too little."""

    def __init__(self, name: str = "") -> None:
        super().__init__(name=name)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, self.fontMetrics().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        area = self.contentsRect()
        with QPainter(self) as painter:
            shown = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, area.width())
            painter.drawText(area, self.alignment(), shown)


def plain_tooltip(text: str) -> str:
    return f"<p style='white-space:pre'>{escape(text)}</p>"
