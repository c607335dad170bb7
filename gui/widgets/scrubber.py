"""The slider of a playback."""

from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QSlider, QStyle


class Scrubber(QSlider):
    """A slider that jumps to a click, where Qt's would take a page's step."""

    def mousePressEvent(self, event: QMouseEvent) -> None:
        x = int(event.position().x()) - 7  # half the handle
        self.setSliderPosition(QStyle.sliderValueFromPosition(0, self.maximum(), x, self.width() - 14))
        super().mousePressEvent(event)
