"""Exporting and copying pictures."""

from dataclasses import replace
from functools import partial

from PySide6.QtGui import QGuiApplication

from dungeon_studio.core.search.analysis import analyse
from dungeon_studio.gui.drawing.projection import Camera
from dungeon_studio.gui.drawing.slides import FORMATS, Slide
from dungeon_studio.gui.drawing.theme import current_theme
from dungeon_studio.gui.flows.transfer import Transfer
from dungeon_studio.gui.state.scene import Scene
from dungeon_studio.gui.views.dialogs.picture import PictureDialog


class Pictures(Transfer):
    def export_picture(self, camera: Camera) -> None:
        dialog = PictureDialog(self.window, self._slide(camera))
        if dialog.ask():
            slide, suffix = dialog.slide, dialog.suffix
            kinds = f"{dialog.format.currentText()} (*{suffix})"
            self.export(
                "Export Picture",
                self.suggested(suffix),
                lambda progress: [FORMATS[suffix](slide, progress)],
                kinds,
            )

    def copy_picture(self, camera: Camera) -> None:
        slide = self._slide(camera)
        QGuiApplication.clipboard().setImage(self.work.wait("Drawing…", lambda _: slide.image()))
        self.confirm("Copied a picture")

    def _slide(self, camera: Camera) -> Slide:
        """What is in view, with its solution."""
        dungeon, choices = self.document.current, self.work.options.now
        scene = Scene(dungeon, self.document.level, choices=choices)
        if self.work.solver.is_current:
            scene = replace(scene, analysis=self.work.solver.analysis, moment=self.work.playback.moment)
        elif not dungeon.missing:
            scene = replace(scene, analysis=self.work.wait("Solving…", partial(analyse, dungeon)))
        return Slide(scene, current_theme(), "stack" if choices.view == "stack" else "sheet", camera=camera)
