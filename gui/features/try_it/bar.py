"""The bar of Try It Yourself, which takes the place of the playback bar."""

from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QWidget

from dungeon_studio.gui.drawing.text import system_font_size
from dungeon_studio.gui.state.options import Option
from dungeon_studio.gui.widgets.labels import ShrinkingLabel
from dungeon_studio.gui.widgets.layouts import column, row, tool_button

BUTTON_GROUPS = (
    ("try_find_the_way", "try_be_the_search"),
    ("try_trapped", "try_show_me"),
    ("try_again", "try_leave"),
)
STYLE = """
#headline {{ font-size: {headline:.0f}px; font-weight: bold; }}
#advice {{ font-size: {advice:.0f}px; }}
QToolButton {{ font-size: {button:.0f}px; padding: 3px {padding:.0f}px; }}
QToolButton:!checked:!focus {{ border-color: palette(placeholder-text); }}
"""
FONT_SIZES = {"headline": 1.4, "advice": 1.2, "button": 1, "padding": 0.3}
"""The font sizes and padding in STYLE, as multiples of the size of the window's text."""
MIN_HEADLINE_WIDTH = 23  # times the size of the system's font


class TryItBar(QWidget):
    """The exercise's headline, buttons and advice. Its height is fixed, so the grid never moves in a drag."""

    def __init__(self, actions: Mapping[str, QAction], text_scale: Option[float]) -> None:
        super().__init__()
        self._text_scale = text_scale
        self.headline, self.sentence = ShrinkingLabel("headline"), ShrinkingLabel("advice")
        self._buttons = row(spacing=14)
        for names in BUTTON_GROUPS:
            buttons = [tool_button(actions[name]) for name in names]
            for button in buttons:
                button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextOnly)
            self._buttons.addLayout(row(*buttons, spacing=3))
        self._top = row(self.headline, self._buttons)
        self._top.setStretchFactor(self.headline, 1)
        layout = column(self._top, self.sentence, spacing=2)
        layout.setContentsMargins(10, 2, 4, 2)
        self.setLayout(layout)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setMinimumWidth(1)  # after a presentation, the window must be able to go back to its size
        text_scale.changed.connect(self._scale_text)
        self._scale_text()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Put the buttons above the headline where they would leave it too little room."""
        is_crowded = self.width() - self._buttons.sizeHint().width() < MIN_HEADLINE_WIDTH * system_font_size()
        direction = QBoxLayout.Direction
        self._top.setDirection(direction.BottomToTop if is_crowded else direction.LeftToRight)

    def _scale_text(self) -> None:
        font_size = system_font_size() * self._text_scale.value
        self.setStyleSheet(STYLE.format(**{name: font_size * share for name, share in FONT_SIZES.items()}))
