"""The controls that lie over the large 3D view."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QBoxLayout, QLabel, QSlider, QWidget

from dungeon_studio.core.translation import tr
from dungeon_studio.gui.drawing.stack.projection import MAX_SPACING, MIN_SPACING, Camera
from dungeon_studio.gui.drawing.text import font
from dungeon_studio.gui.state.options import Option
from dungeon_studio.gui.widgets.labels import CTRL
from dungeon_studio.gui.widgets.layouts import column, push_button, row, with_properties


class StackControls(QWidget):
    """Buttons that step along the route or show all of it, and a slider for the space between levels."""

    step_wanted = Signal(int)
    """Emitted with 1 to go on along the route, or with -1 to go back."""
    whole_wanted = Signal()

    def __init__(self, camera: Option[Camera], parent: QWidget) -> None:
        super().__init__(parent)
        self._camera = camera
        self.follow = push_button(tr("Follow the Route (N)"), lambda: self.step_wanted.emit(1))
        self.back = push_button(tr("Previous"), lambda: self.step_wanted.emit(-1))
        self.next = push_button(tr("Next (N)"), lambda: self.step_wanted.emit(1))
        self.whole = push_button(tr("Show Whole Route"), self.whole_wanted.emit)
        self.follow.setToolTip(tr("Close in on the route, one level at a time."))
        self.back.setToolTip(tr("Go back to the level that the route came from (Shift+N)."))
        self.next.setToolTip(tr("Go on to where the route's next stairs lead."))
        self.whole.setToolTip(tr("Show the whole dungeon again ({ctrl}+0).", ctrl=CTRL))
        self._spacing_label = QLabel(tr("Space between levels"))
        self.spacing = with_properties(
            QSlider(Qt.Orientation.Horizontal),
            minimum=round(MIN_SPACING * 100),
            maximum=round(MAX_SPACING * 100),
            accessibleName=self._spacing_label.text(),
            toolTip=tr("Space between levels (Shift+wheel)"),
        )
        self.spacing.actionTriggered.connect(self._on_slider_moved)
        self.spacing.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        for button in self.follow, self.back, self.next, self.whole:
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # each has a key of its own
        steps = row(self.back, self.next, spacing=6)
        self._layout = column(self.follow, self.whole, steps, self._spacing_label, self.spacing, spacing=6)
        self.setLayout(self._layout)
        camera.changed.connect(self._on_camera_changed)
        self._on_camera_changed()

    def set_direction(self, direction: QBoxLayout.Direction) -> None:
        """Lay the controls out in a column or in a row."""
        self._layout.setDirection(direction)

    def show_for(self, font_size: float, *, has_levels: bool, can_follow: bool, is_following: bool) -> None:
        """Show the controls that apply: those for following the route, or those for the whole dungeon."""
        if self.font().pixelSize() != font_size:
            for widget in self, *self.findChildren(QWidget):  # under a style sheet, no font is inherited
                widget.setFont(font(font_size))
        self.follow.setVisible(can_follow and not is_following)
        for button in self.back, self.next, self.whole:
            button.setVisible(is_following)
        for widget in self._spacing_label, self.spacing:
            widget.setVisible(has_levels and not is_following)

    def _on_camera_changed(self) -> None:
        self.spacing.setValue(round(self._camera.value.spacing * 100))

    def _on_slider_moved(self) -> None:
        self._camera.set(self._camera.value.spaced(self.spacing.sliderPosition() / 100))
