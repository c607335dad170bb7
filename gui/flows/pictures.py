"""Exporting and copying pictures."""

from dataclasses import replace
from functools import partial

from PySide6.QtGui import QGuiApplication, QImage

from dungeon_studio.core.progress import Progress
from dungeon_studio.core.search.analysis import analyse
from dungeon_studio.gui.drawing.export.picture import FORMATS, Picture
from dungeon_studio.gui.drawing.stack.projection import Camera
from dungeon_studio.gui.drawing.theme import current_theme
from dungeon_studio.gui.flows.dialogs import show_error
from dungeon_studio.gui.flows.file_io import FileIO
from dungeon_studio.gui.state.scene import Scene
from dungeon_studio.gui.views.dialogs.picture import PictureDialog


class Pictures(FileIO):
    def export_picture(self, camera: Camera) -> None:
        dialog = PictureDialog(self.window, self._picture(camera))
        if not dialog.ask():
            return
        slides = {suffix: dialog.picture_as(suffix) for suffix in FORMATS}
        kinds = f"{dialog.format.currentText()} (*{dialog.suffix})"
        if not (path := self.choose_to_save("Export Picture", self.suggested(dialog.suffix), kinds)):
            return
        suffix = path.suffix.lower()  # the name has the last word, as with the render command
        if suffix not in FORMATS:
            show_error(self.window, f"Cannot export {path.name}", "The name must end in .png, .svg or .gif.")
        elif suffix == ".gif" and slides[suffix].scene.analysis is None:
            show_error(
                self.window, f"Cannot export {path.name}", "A GIF shows the search, so it needs the solution."
            )
        else:
            self.write(path, lambda progress: [FORMATS[suffix](slides[suffix], progress)], kinds)

    def copy_picture(self, camera: Camera) -> None:
        picture = self._picture(camera)

        def draw(progress: Progress) -> QImage:
            image = picture.image()
            progress(1)  # the last chance to cancel
            return image

        QGuiApplication.clipboard().setImage(self.work.wait("Drawing…", draw))
        self.confirm("Copied a picture")

    def _picture(self, camera: Camera) -> Picture:
        """What is in view, with its solution."""
        dungeon, choices = self.document.current, self.work.options.now
        scene = Scene(dungeon, self.document.level, display=choices.display)
        if self.work.solver.is_current:
            scene = replace(scene, analysis=self.work.solver.analysis, moment=self.work.playback.moment)
        elif not dungeon.missing:
            scene = replace(scene, analysis=self.work.wait("Solving…", partial(analyse, dungeon)))
        return Picture(scene, current_theme(), "stack" if choices.view == "stack" else "sheet", camera=camera)
