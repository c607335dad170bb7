"""Pictures for slides, made by the views' own painters: PNG, SVG, and GIF of the search."""

from dataclasses import dataclass, field, replace
from io import BytesIO
from typing import Literal

from PIL import Image
from PySide6.QtCore import QBuffer, QIODevice, QPointF, QRect, QRectF, QSize
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtSvg import QSvgGenerator

from dungeon_studio.core.progress import Progress
from dungeon_studio.core.search.narration import clock
from dungeon_studio.core.search.replay import Phase, Timeline
from dungeon_studio.core.search.solution import answer_line
from dungeon_studio.gui.drawing.flat.sheet import paint_whole_sheet
from dungeon_studio.gui.drawing.legend import paint_legend
from dungeon_studio.gui.drawing.stack.levels import paint_stack, projection_for
from dungeon_studio.gui.drawing.stack.projection import Camera
from dungeon_studio.gui.drawing.text import draw_text
from dungeon_studio.gui.drawing.theme import Theme
from dungeon_studio.gui.state.scene import Scene

STILL_SIZE, FILM_SIZE = (1920, 1080), (960, 540)
SPREAD_FRAMES, PATH_FRAMES = 80, 20
SPREAD_MS, PATH_MS, LAST_MS = 200, 100, 2000


@dataclass(frozen=True)
class Picture:
    scene: Scene
    theme: Theme
    view: Literal["sheet", "stack"]
    size: tuple[int, int] = STILL_SIZE
    camera: Camera = field(default_factory=Camera)

    def paint(self, painter: QPainter) -> None:
        page = QRectF(0, 0, *self.size)
        text = max(min(page.height() / 42, page.width() / 50), 9)
        scene = replace(
            self.scene, display=replace(self.scene.display, links=False, neighbours=False, large=True)
        )
        painter.fillRect(page, QColor(self.theme.canvas))
        area = page.adjusted(text, text, -text, -text)
        if scene.analysis is not None:
            draw_text(
                painter,
                QPointF(page.center().x(), text * 1.8),
                _caption(scene),
                self.theme.text,
                text * 1.7,
                bold=True,
            )
            legend = QRectF(0, page.bottom() - text * 2.4, page.width(), text * 2)
            paint_legend(painter, scene, self.theme, legend, text, flat=self.view == "sheet")
            area.adjust(0, text * 2.4, 0, -text * 1.8)
        if self.view == "stack":
            view = projection_for(scene, self.camera, area, text)
            paint_stack(
                painter, replace(scene, level=-1) if view.all_solid else scene, self.theme, view, text
            )
        else:
            paint_whole_sheet(painter, replace(scene, level=-1), self.theme, area, text)

    def image(self) -> QImage:
        image = QImage(*self.size, QImage.Format.Format_RGB32)
        with QPainter(image) as painter:
            self.paint(painter)
        return image


def png(picture: Picture, progress: Progress) -> bytes:
    buffer = BytesIO()
    _pillow_image(picture).save(buffer, "PNG")
    return buffer.getvalue()


def svg(picture: Picture, progress: Progress) -> bytes:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    generator = QSvgGenerator()
    generator.setOutputDevice(buffer)
    generator.setSize(QSize(*picture.size))
    generator.setViewBox(QRect(0, 0, *picture.size))
    generator.setResolution(96)
    generator.setTitle("Dungeon")
    with QPainter(generator) as painter:
        picture.paint(painter)
    return bytes(buffer.data().data())


def gif(picture: Picture, progress: Progress) -> bytes:
    """A frame for each minute of a short search; a long one is sampled."""
    if picture.scene.analysis is None:
        raise ValueError("an animation shows the search, so it needs the solution")
    timeline = Timeline(picture.scene.analysis)
    moments = [timeline.moment(position) for position in timeline.sampled(SPREAD_FRAMES, PATH_FRAMES)]
    scenes = [replace(picture.scene, moment=moment, level=moment.focus[0]) for moment in moments]
    frames = []
    for index, scene in enumerate([*scenes, replace(scenes[-1], moment=None)]):
        progress(index / (len(scenes) + 1))
        image = _pillow_image(replace(picture, scene=scene))
        frames.append(image.quantize(method=Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE))
    durations = [SPREAD_MS if moment.phase is Phase.SPREAD else PATH_MS for moment in moments] + [LAST_MS]
    buffer = BytesIO()
    frames[0].save(buffer, "GIF", save_all=True, append_images=frames[1:], duration=durations, loop=0)
    return buffer.getvalue()


FORMATS = {".png": png, ".svg": svg, ".gif": gif}


def _pillow_image(picture: Picture) -> Image.Image:
    image = picture.image().convertToFormat(QImage.Format.Format_RGB888)
    return Image.frombytes("RGB", picture.size, bytes(image.constBits()), "raw", "RGB", image.bytesPerLine())


def _caption(scene: Scene) -> str:
    if scene.analysis is None:
        return ""
    if scene.moment is not None and scene.moment.phase is Phase.SPREAD:
        return clock(Timeline(scene.analysis), scene.moment).capitalize()
    return answer_line(scene.analysis.minutes)
