"""Pictures for slides, made by the views' own painters: PNG, SVG, and GIF of the search."""

from dataclasses import dataclass, field, replace
from io import BytesIO
from typing import Literal

from PIL import GifImagePlugin, Image, ImageChops
from PySide6.QtCore import QBuffer, QIODevice, QPointF, QRect, QRectF, QSize
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtSvg import QSvgGenerator

from dungeon_studio.core.progress import Progress
from dungeon_studio.core.search.analysis import Analysis
from dungeon_studio.core.search.replay import Moment, Phase, Timeline
from dungeon_studio.core.search.solution import answer_line
from dungeon_studio.core.translation import tr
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
TRANSPARENT, GIF_TRAILER = 255, b";"


@dataclass(frozen=True)
class Picture:
    """A scene laid out on a page, with a caption and a legend."""

    scene: Scene
    theme: Theme
    view: Literal["sheet", "stack"]
    size: tuple[int, int] = STILL_SIZE
    camera: Camera = field(default_factory=Camera)

    def paint(self, painter: QPainter) -> None:
        page = QRectF(0, 0, *self.size)
        text = max(min(page.height() / 42, page.width() / 50), 9)
        display = replace(self.scene.display, links=False, neighbours=False, large=True)
        scene = replace(self.scene, display=display)
        painter.fillRect(page, QColor(self.theme.canvas))
        area = page.adjusted(text, text, -text, -text)
        if scene.analysis is not None:
            top, caption = QPointF(page.center().x(), text * 1.8), _caption(scene.analysis, scene.moment)
            draw_text(painter, top, caption, self.theme.text, text * 1.7, bold=True)
            legend = QRectF(0, page.bottom() - text * 2.4, page.width(), text * 2)
            paint_legend(painter, scene, self.theme, legend, text, self.view == "sheet", alone=False)
            area.adjust(0, text * 2.4, 0, -text * 1.8)
        if self.view == "stack":
            view = projection_for(scene, self.camera, area, text)
            scene = replace(scene, level=-1) if view.all_solid else scene
            paint_stack(painter, scene, self.theme, view, text)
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
    """An animation with a frame for each minute of a short search; a long one is sampled.

    Frames are encoded one by one, since `Image.save` would hold them all in memory.
    """
    if picture.scene.analysis is None:
        raise ValueError("an animation shows the search, so it needs the solution")
    timeline = Timeline(picture.scene.analysis)
    moments = [timeline.moment(position) for position in timeline.sampled(SPREAD_FRAMES, PATH_FRAMES)]
    scenes = [replace(picture.scene, moment=moment, level=moment.focus[0]) for moment in moments]
    scenes.append(replace(scenes[-1], moment=None))
    durations = [SPREAD_MS if moment.phase is Phase.SPREAD else PATH_MS for moment in moments] + [LAST_MS]
    chunks, _ = GifImagePlugin.getheader(Image.new("P", picture.size), info={"loop": 0})
    previous = None
    for index, (scene, duration) in enumerate(zip(scenes, durations, strict=True)):
        progress(index / len(scenes))
        image = _pillow_image(replace(picture, scene=scene))
        chunks += _gif_frame(image, previous, duration)
        previous = image
    return b"".join([*chunks, GIF_TRAILER])


ENCODERS = {".png": png, ".svg": svg, ".gif": gif}


def _gif_frame(image: Image.Image, previous: Image.Image | None, duration: int) -> list[bytes]:
    """An encoded frame. It is transparent where it equals the previous one, which keeps the file small."""
    frame = image.quantize(TRANSPARENT, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)
    if previous is not None:
        unchanged = ImageChops.difference(image, previous).convert("L").point(lambda value: value == 0, "1")
        frame.paste(TRANSPARENT, mask=unchanged)
    frame.putpalette(bytes(frame.getpalette() or ()).ljust(3 * 256, b"\0"))  # so that it has TRANSPARENT
    return GifImagePlugin.getdata(
        frame, duration=duration, transparency=TRANSPARENT, include_color_table=True
    )


def _pillow_image(picture: Picture) -> Image.Image:
    image = picture.image().convertToFormat(QImage.Format.Format_RGB888)
    return Image.frombytes("RGB", picture.size, bytes(image.constBits()), "raw", "RGB", image.bytesPerLine())


def _caption(analysis: Analysis, moment: Moment | None) -> str:
    if moment is None or moment.phase is not Phase.SPREAD:
        return answer_line(analysis.minutes)
    return tr("Minute {minute:,} of {last:,}", minute=moment.minute, last=Timeline(analysis).last_minute)
