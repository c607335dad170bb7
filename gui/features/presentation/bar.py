"""The bar at the top of a presentation: the dungeon's number, and buttons in place of the menus."""

from collections.abc import Mapping

from PySide6.QtCore import QSize
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QFrame, QToolButton

from dungeon_studio.core.translation import tr
from dungeon_studio.gui.drawing.text import system_font_size
from dungeon_studio.gui.state.document import Document
from dungeon_studio.gui.state.options import Option
from dungeon_studio.gui.state.signals import connect_all
from dungeon_studio.gui.widgets.labels import Label
from dungeon_studio.gui.widgets.layouts import (
    STRETCH,
    button_row,
    fit_by_steps,
    row,
    show_labels,
    tool_button,
)
from dungeon_studio.gui.widgets.view_switch import ViewSwitch


class PresentationBar(QFrame):
    def __init__(self, document: Document, text_scale: Option[float], actions: Mapping[str, QAction]) -> None:
        super().__init__()
        self.setObjectName("presentation")
        self._document, self._text_scale = document, text_scale
        self.number = Label(name="title")
        self._solve = tool_button(actions["solve"])
        self._solve.setObjectName("solve")
        layout = row(
            button_row(actions, "previous_dungeon", "next_dungeon"),
            self.number,
            STRETCH,
            button_row(actions, "undo", "redo"),
            ViewSwitch(actions),
            button_row(actions, "side_views", "parents"),
            self._solve,
            spacing=18,
        )
        layout.setContentsMargins(8, 2, 8, 3)
        self.setLayout(layout)
        self.setMinimumWidth(1)  # the window must be able to go back to its size
        connect_all([document.changed, document.moved], self._refresh)
        text_scale.changed.connect(self._scale_text)
        self._refresh()
        self._scale_text()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._label_buttons()

    def _label_buttons(self) -> None:
        fit_by_steps(
            self,
            1,
            lambda savings: show_labels([self._solve], shown=not savings),
            lambda: self.sizeHint().width(),
        )

    def _scale_text(self) -> None:
        scale = self._text_scale.value
        font_size = system_font_size() * scale
        self.setStyleSheet(
            f"#title {{ font-size: {1.3 * font_size:.0f}px }} QToolButton {{ font-size: {font_size:.0f}px }}"
        )
        for button in self.findChildren(QToolButton):
            button.setIconSize(QSize(16, 16) * scale)
        self._label_buttons()

    def _refresh(self) -> None:
        number, count = self._document.place.dungeon + 1, len(self._document.dungeons)
        self.number.setText(tr("Dungeon {number:,} of {count:,}", number=number, count=count))
