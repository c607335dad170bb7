"""The commands Export Picture and Copy Picture."""

from dataclasses import dataclass
from pathlib import Path

from PySide6.QtGui import QGuiApplication

from dungeon_studio.core.translation import tr
from dungeon_studio.gui.drawing.stack.projection import Camera
from dungeon_studio.gui.drawing.theme import current_theme
from dungeon_studio.gui.features.export.figure import FigureKind
from dungeon_studio.gui.features.export.picture import ENCODERS, Picture
from dungeon_studio.gui.features.export.picture_dialog import PictureDialog
from dungeon_studio.gui.flows.file_io import Content, FileIO
from dungeon_studio.gui.flows.user_interface import UserInterface
from dungeon_studio.gui.state.options import Option
from dungeon_studio.gui.state.scene import Scene
from dungeon_studio.gui.state.scene_model import SceneModel
from dungeon_studio.gui.widgets.dialog import run_modally


@dataclass
class PictureCommands:
    model: SceneModel
    camera: Option[Camera]
    io: FileIO
    ui: UserInterface

    def export(self) -> None:
        dialog = PictureDialog(self.ui.window, self._picture())
        run_modally(dialog)
        pictures = {suffix: dialog.picture_as(suffix) for suffix in ENCODERS}
        filters = f"{dialog.format.currentText()} (*{dialog.suffix})"

        def content_for(path: Path) -> Content:
            suffix = path.suffix.lower()  # the name has the last word, as with the render command
            title = tr("Cannot export to {name}", name=path.name)
            if suffix not in ENCODERS:
                self.ui.fail(title, tr("The name must end in .png, .svg or .gif."))
            if suffix == ".gif" and pictures[suffix].scene.analysis is None:
                self.ui.fail(title, tr("A GIF shows the search, so it needs the solution."))
            return lambda progress: [ENCODERS[suffix](pictures[suffix], progress)]

        self.io.export_by_name(
            tr("Export Picture"), self.ui.suggested_path(dialog.suffix), content_for, filters
        )

    def copy(self) -> None:
        picture = self._picture()
        QGuiApplication.clipboard().setImage(self.ui.wait(tr("Drawing…"), lambda _: picture.image()))
        self.ui.status(tr("Copied a picture"))

    def _picture(self) -> Picture:
        """A picture of the current dungeon, solved unless a presentation or an exercise hides the answer."""
        model, dungeon = self.model, self.model.document.current
        is_secret = model.gate.is_held and model.gate.is_hidden
        analysis = None if is_secret or dungeon.missing else model.gate.solve_unseen()
        moment = model.playback.moment if analysis else None
        scene = Scene(dungeon, model.document.level, analysis, moment, model.options.display)
        view: FigureKind = "stack" if model.options.view.value == "stack" else "sheet"
        return Picture(scene, current_theme(), view, camera=self.camera.value)
