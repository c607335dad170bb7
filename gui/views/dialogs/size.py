"""The dialogs that ask for the size of a new dungeon, or for a dungeon's new size."""

import math
import re
from collections.abc import Callable, Collection
from functools import partial

from PySide6 import QtWidgets
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from dungeon_studio.core.dungeon import Dungeon, Shape, inside
from dungeon_studio.core.editing.box import plus
from dungeon_studio.core.editing.cells import Marker, markers
from dungeon_studio.core.editing.transforms import anchored_origin, resize
from dungeon_studio.core.limits import JUDGE_SIDE, MAX_SIDE, size_problem
from dungeon_studio.core.translation import tr, tr_as
from dungeon_studio.gui.state.scene import Scene
from dungeon_studio.gui.state.settings import Settings
from dungeon_studio.gui.state.signals import connect_all
from dungeon_studio.gui.widgets.dialog import Dialog
from dungeon_studio.gui.widgets.labels import Label
from dungeon_studio.gui.widgets.layouts import STRETCH, column, row, with_properties
from dungeon_studio.gui.widgets.preview import DungeonPreview

DEFAULT_SHAPE = (3, 10, 10)
MAX_PREVIEWED_CELLS = 2_000_000


def last_blank(settings: Settings) -> tuple[Shape, bool]:
    """The size of the last blank dungeon that the user asked for, and whether it was solid."""
    sides = re.fullmatch(r"(\d{1,4})×(\d{1,4})×(\d{1,4})", settings.get("blank_size", ""))
    shape = (int(sides[1]), int(sides[2]), int(sides[3])) if sides else DEFAULT_SHAPE
    return DEFAULT_SHAPE if size_problem(shape) else shape, settings.get("blank_solid", False)


def cut_off_warning(lost: Collection[Marker]) -> str | None:
    """The warning that an edit would remove S, E or both; None if `lost` is empty."""
    if len(lost) == 2:
        return tr("S and E will be cut off.")
    return next((tr("{letter} will be cut off.", letter=marker[0].upper()) for marker in lost), None)


class SizeFields(QWidget):
    """Three spin boxes, for the numbers of levels, rows and columns."""

    changed = Signal()

    def __init__(self, shape: Shape) -> None:
        super().__init__()
        self.boxes = [QtWidgets.QSpinBox(minimum=1, maximum=MAX_SIDE, value=side) for side in shape]
        captioned = []
        names = tr_as("how many", "Levels"), tr_as("how many", "Rows"), tr_as("how many", "Columns")
        for box, name in zip(self.boxes, names, strict=True):
            box.setAccessibleName(name)
            box.valueChanged.connect(self.changed)
            captioned.append(column(Label(name, "quiet"), box, spacing=2))
        self.setLayout(row(*captioned))

    @property
    def shape(self) -> Shape:
        return self.boxes[0].value(), self.boxes[1].value(), self.boxes[2].value()


class SizeDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        title: str,
        accept: str,
        shape: Shape,
        cells: str,
        beside: QWidget | None = None,
    ) -> None:
        """`cells` labels the choice of what the cells are, and `beside` stands right of the fields."""
        super().__init__(parent, title, accept)
        self.fields = SizeFields(shape)
        self.empty = with_properties(QtWidgets.QRadioButton(tr("&Empty")), checked=True)
        self.solid = QtWidgets.QRadioButton(tr("&Solid, to dig into"))
        self.remark = Label(name="remark", wrap=True)
        self.remark.setFixedHeight(self.fontMetrics().lineSpacing() * 2 + 2)
        self.form = QtWidgets.QFormLayout(verticalSpacing=10, horizontalSpacing=14)
        self.kinds = column(self.empty, self.solid, spacing=4)
        self.form.addRow(cells, self.kinds)
        fields = column(self.fields, self.form, self.remark, STRETCH, spacing=12)
        self.set_body(row(fields, beside, spacing=16) if beside else fields)
        self.setMinimumWidth(380)
        self.fields.changed.connect(self._review)
        self.fields.boxes[0].setFocus()
        self.fields.boxes[0].selectAll()

    def _warning(self) -> str:
        is_large = max(self.fields.shape) > JUDGE_SIDE
        return tr("Most judges allow sides up to {side}.", side=JUDGE_SIDE) if is_large else ""

    def _review(self) -> None:
        problem = size_problem(self.fields.shape)
        self.accept_button.setEnabled(problem is None)
        self.remark.setText(tr("Not possible: {cause}.", cause=problem) if problem else self._warning())


class ResizeDialog(SizeDialog):
    def __init__(self, parent: QWidget, dungeon: Dungeon) -> None:
        preview = DungeonPreview(tr("Preview"))
        super().__init__(parent, tr("Resize Dungeon"), tr("Resize"), dungeon.shape, tr("New cells"), preview)
        self._dungeon, self.preview = dungeon, preview
        self.like_edge = QtWidgets.QRadioButton(tr("&Like the edge beside them"), self)
        self.kinds.insertWidget(0, self.like_edge)
        self.like_edge.setChecked(True)
        self.compass = QtWidgets.QButtonGroup(self)
        grid = QtWidgets.QGridLayout()
        grid.setSpacing(2)
        for index, arrow in enumerate("↖↑↗←•→↙↓↘"):
            button = with_properties(QtWidgets.QToolButton(), text=arrow, checkable=True, checked=index == 0)
            with_properties(button, objectName="choice", accessibleName=tr("Anchor {arrow}", arrow=arrow))
            self.compass.addButton(button, index)
            grid.addWidget(button, *divmod(index, 3))
        self.height_anchor = QtWidgets.QComboBox()
        self.height_anchor.addItems([tr("First level"), tr("Middle level"), tr("Last level")])
        self.height_anchor.setAccessibleName(tr("Level to anchor"))
        self.form.addRow(tr("Anchor"), row(grid, column(self.height_anchor, STRETCH), STRETCH, spacing=14))
        choices = self.compass.idClicked, self.height_anchor.currentIndexChanged
        connect_all([*choices, self.empty.toggled, self.solid.toggled], self._review)
        self.resize(self.sizeHint())  # Qt would keep it to two thirds of the screen
        self._review()

    def transform(self) -> Callable[[Dungeon], Dungeon]:
        """The function that resizes a dungeon as the fields say."""
        wall = None if self.like_edge.isChecked() else self.solid.isChecked()
        return partial(resize, shape=self.fields.shape, anchor=self.anchor, wall=wall)

    def _review(self) -> None:
        super()._review()
        can_show = self.accept_button.isEnabled() and math.prod(self.fields.shape) <= MAX_PREVIEWED_CELLS
        self.preview.show_scene(Scene(self.transform()(self._dungeon)) if can_show else None)

    @property
    def anchor(self) -> tuple[int, int, int]:
        return self.height_anchor.currentIndex(), *divmod(self.compass.checkedId(), 3)

    def _warning(self) -> str:
        origin = anchored_origin(self._dungeon.shape, self.fields.shape, self.anchor)
        places = markers(self._dungeon).items()
        lost = [marker for marker, at in places if not inside(plus(origin, at), self.fields.shape)]
        return cut_off_warning(lost) or super()._warning()
