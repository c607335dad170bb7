"""The dialog that chooses what an exported picture shows, with a preview."""

from dataclasses import replace

from PySide6.QtWidgets import QCheckBox, QComboBox, QWidget

from dungeon_studio.core.translation import tr, tr_later
from dungeon_studio.gui.drawing.theme import DARK, LIGHT
from dungeon_studio.gui.features.export.figure import FigureKind
from dungeon_studio.gui.features.export.picture import GIF_SIZE, STILL_SIZE, Picture
from dungeon_studio.gui.features.export.preview import Preview
from dungeon_studio.gui.widgets.dialog import Dialog
from dungeon_studio.gui.widgets.layouts import STRETCH, row, with_properties

VIEWS: tuple[FigureKind, ...] = ("sheet", "stack")
SHARE_OF_SCREEN = 0.75
FILE_TYPES = {
    ".png": tr_later("PNG picture"),
    ".svg": tr_later("SVG drawing"),
    ".gif": tr_later("GIF of the search"),
}


class PictureDialog(Dialog):
    def __init__(self, parent: QWidget, picture: Picture) -> None:
        super().__init__(parent, tr("Export Picture"), tr("Export…"))
        self._picture = picture
        self.view, self.colours, self.format = (
            with_properties(QComboBox(), accessibleName=name)
            for name in (tr("View"), tr("Colours"), tr("Format"))
        )
        self.view.addItems([tr("All levels"), tr("3D")])
        self.view.setCurrentIndex(VIEWS.index(picture.view))
        self.colours.addItems([tr("Light"), tr("Dark")])
        self.colours.setCurrentIndex(picture.theme is DARK)
        solved = picture.scene.analysis is not None
        self.format.addItems([tr(name) for suffix, name in FILE_TYPES.items() if solved or suffix != ".gif"])
        self.solution = with_properties(QCheckBox(tr("With the &solution")), checked=solved, enabled=solved)
        self._preview = Preview()
        self.set_body(row(self.view, self.colours, self.format, self.solution, STRETCH), self._preview)
        self.resize(self.screen().availableSize() * SHARE_OF_SCREEN)
        for box in (self.view, self.colours, self.format):
            box.currentIndexChanged.connect(self._on_choices_changed)
        self.solution.toggled.connect(self._on_choices_changed)
        self._on_choices_changed()

    @property
    def suffix(self) -> str:
        return list(FILE_TYPES)[self.format.currentIndex()]

    def picture_as(self, suffix: str) -> Picture:
        """The picture that was chosen, in the size that suits files with this suffix."""
        scene = self._picture.scene
        return replace(
            self._picture,
            scene=scene if self.solution.isChecked() else replace(scene, analysis=None, moment=None),
            view=VIEWS[self.view.currentIndex()],
            theme=(LIGHT, DARK)[self.colours.currentIndex()],
            size=GIF_SIZE if suffix == ".gif" else STILL_SIZE,
        )

    def _on_choices_changed(self) -> None:
        if self.suffix == ".gif":
            self.solution.setChecked(True)
        self.solution.setEnabled(self.suffix != ".gif" and self._picture.scene.analysis is not None)
        self._preview.show_image(self.picture_as(self.suffix).image())
