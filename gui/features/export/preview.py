"""The preview in the dialogs that export and print."""

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from dungeon_studio.core.translation import tr
from dungeon_studio.gui.drawing.theme import current_theme
from dungeon_studio.gui.widgets.labels import Label
from dungeon_studio.gui.widgets.layouts import with_properties

WIDTH_OF_SCREEN, HEIGHT_OF_SCREEN = 0.5, 0.68  # the shares that leave room for a dialog's fields


class Preview(QWidget):
    """Shows an image as large as fits, or the reason why there is none."""

    def __init__(self) -> None:
        super().__init__(accessibleName=tr("Preview"))
        self.setMinimumSize(320, 240)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self._image = QImage()
        self._problem = with_properties(Label(wrap=True), alignment=Qt.AlignmentFlag.AlignCenter)
        self._problem.setParent(self)

    def sizeHint(self) -> QSize:
        screen = self.screen().availableSize()
        return QSize(round(screen.width() * WIDTH_OF_SCREEN), round(screen.height() * HEIGHT_OF_SCREEN))

    def show_image(self, image: QImage) -> None:
        self._image = image
        self._problem.clear()
        self.update()

    def show_problem(self, problem: str) -> None:
        self.show_image(QImage())
        self._problem.setText(problem)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._problem.setGeometry(self.rect().adjusted(40, 0, -40, 0))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), current_theme().canvas)
            if self._image.isNull():
                return
            ratio = self.devicePixelRatioF()
            room = (QSizeF(self.width() - 20, self.height() - 20) * ratio).toSize()
            image = self._image.scaled(
                room, Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
            )
            image.setDevicePixelRatio(ratio)
            page = QRectF(QPointF(), image.deviceIndependentSize()).toRect()
            page.moveCenter(self.rect().center())
            painter.drawImage(page.topLeft(), image)
            painter.setPen(current_theme().lines)
            painter.drawRect(page.adjusted(-1, -1, 0, 0))
