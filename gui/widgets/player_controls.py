"""The playback controls: the play and step buttons, the position slider and the choice of speed."""

from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QMouseEvent
from PySide6.QtWidgets import QComboBox, QSizePolicy, QSlider, QStyle, QWidget

from dungeon_studio.core.translation import tr
from dungeon_studio.gui.state.player import SPEEDS, Player
from dungeon_studio.gui.state.signals import connect_all
from dungeon_studio.gui.widgets.layouts import button_row, container, row, tool_button, with_properties


class Scrubber(QSlider):
    """A slider whose handle jumps to where it is clicked. A QSlider would move by only one page step."""

    def mousePressEvent(self, event: QMouseEvent) -> None:
        x = int(event.position().x()) - 7  # half the handle
        self.setSliderPosition(QStyle.sliderValueFromPosition(0, self.maximum(), x, self.width() - 14))
        super().mousePressEvent(event)


class PlayerControls(QWidget):
    """A row with the buttons that play and step, a slider for the position, and a choice of speed."""

    def __init__(self, player: Player, actions: Mapping[str, QAction], *labels: QWidget) -> None:
        """The labels stand to the right of the slider."""
        super().__init__()
        self._player = player
        self.scrubber, self.speed = Scrubber(Qt.Orientation.Horizontal), QComboBox()
        with_properties(self.scrubber, focusPolicy=Qt.FocusPolicy.TabFocus, minimumWidth=70)
        self.scrubber.setAccessibleName(tr("Playback position"))
        self.scrubber.actionTriggered.connect(lambda _: player.seek(self.scrubber.sliderPosition()))
        with_properties(self.speed, focusPolicy=Qt.FocusPolicy.TabFocus, toolTip=tr("Speed (− and +)"))
        self.speed.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.speed.setAccessibleName(tr("Playback speed"))
        self.speed.addItems([f"{speed:g}×" if speed >= 1 else f"1/{1 / speed:g}×" for speed in SPEEDS])
        self.speed.activated.connect(lambda index: player.speed.set(SPEEDS[index]))
        buttons = button_row(actions, "first", "back", "forward", "last")
        layout = row(buttons, self.speed, self.scrubber, *labels)
        layout.setStretchFactor(self.scrubber, 1)
        self.steppers = container(layout)
        """All the controls but Play."""
        self.setLayout(row(tool_button(actions["play"]), self.steppers))
        connect_all([player.changed, player.speed.changed], self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        self.speed.setCurrentIndex(SPEEDS.index(self._player.speed.value))
        self.scrubber.setVisible(self._player.knows_length)  # or it would give the answer away
        self.scrubber.setMaximum(self._player.last * self._player.knows_length)
        self.scrubber.setValue(self._player.position)
