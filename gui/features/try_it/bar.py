"""The bar of Try It Yourself, which takes the place of the playback bar."""

from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QSizePolicy, QWidget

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


class TryItBar(QWidget):
    """The exercise's headline, buttons and advice. Its height is fixed, so the grid never moves in a drag."""

    def __init__(self, actions: Mapping[str, QAction], text_scale: Option[float]) -> None:
        super().__init__()
        self._text_scale = text_scale
        self.headline, self.sentence = ShrinkingLabel("headline"), ShrinkingLabel("advice")
        top = row(self.headline, spacing=14)
        top.setStretchFactor(self.headline, 1)
        for names in BUTTON_GROUPS:
            buttons = [tool_button(actions[name]) for name in names]
            for button in buttons:
                button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextOnly)
            top.addLayout(row(*buttons, spacing=3))
        layout = column(top, self.sentence, spacing=2)
        layout.setContentsMargins(10, 2, 4, 2)
        self.setLayout(layout)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setMinimumWidth(1)  # after a presentation, the window must be able to go back to its size
        text_scale.changed.connect(self._scale_text)
        self._scale_text()

    def _scale_text(self) -> None:
        font_size = system_font_size() * self._text_scale.value
        self.setStyleSheet(STYLE.format(**{name: font_size * share for name, share in FONT_SIZES.items()}))
