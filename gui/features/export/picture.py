"""Pictures for slides, made by the views' own painters: PNG, SVG, and GIF of the search."""

from dataclasses import dataclass, field, replace
from io import BytesIO

from PIL import GifImagePlugin, Image, ImageChops
from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QColor, QImage, QPainter

from dungeon_studio.core.progress import Progress
from dungeon_studio.core.search.replay import Phase, Timeline
from dungeon_studio.gui.drawing.stack.projection import Camera
from dungeon_studio.gui.drawing.text import draw_text
from dungeon_studio.gui.drawing.theme import Theme
from dungeon_studio.gui.features.export.figure import FigureKind, caption, paint_figure
from dungeon_studio.gui.features.export.svg import svg_of
from dungeon_studio.gui.state.scene import Scene

STILL_SIZE, GIF_SIZE = (1920, 1080), (960, 540)
SPREAD_FRAMES, PATH_FRAMES = 80, 20
SPREAD_MS, PATH_MS, LAST_MS = 200, 100, 2000
TRANSPARENT, GIF_TRAILER = 255, b";"


@dataclass(frozen=True)
class Picture:
    """A scene laid out on a page, with a caption and a legend."""

    scene: Scene
    theme: Theme
    view: FigureKind
    size: tuple[int, int] = STILL_SIZE
    camera: Camera = field(default_factory=Camera)

    def paint(self, painter: QPainter) -> None:
        page = QRectF(0, 0, *self.size)
        font_size = max(min(page.height() / 42, page.width() / 50), 9)
        painter.fillRect(page, QColor(self.theme.canvas))
        if self.scene.analysis is not None:
            top, words = (
                QPointF(page.center().x(), font_size * 1.8),
                caption(self.scene.analysis, self.scene.moment),
            )
            draw_text(painter, top, words, self.theme.text, font_size * 1.7, bold=True)
        area = page.adjusted(font_size, font_size * 3.4, -font_size, -font_size * 0.4)
        paint_figure(painter, self.scene, self.theme, self.view, self.camera, area, font_size)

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
    return svg_of(picture.paint, QSize(*picture.size)).encode()


def gif(picture: Picture, progress: Progress) -> bytes:
    """Encode the search as an animation, with a frame for each minute. A long search is sampled.

    Frames are encoded one by one, with Pillow's lower-level calls. `Image.save` holds them all in memory,
    which takes about eight times as much.
    """
    if picture.scene.analysis is None:
        raise ValueError("an animation shows the search, so it needs the solution")
    timeline = Timeline(picture.scene.analysis)
    moments = [timeline.moment(position) for position in timeline.sampled(SPREAD_FRAMES, PATH_FRAMES)]
    scenes = [replace(picture.scene, moment=moment, level=moment.focus[0]) for moment in moments]
    # Without a moment, distances would be shown for cells that the search did not reach before E.
    scenes.append(
        replace(scenes[-1], moment=timeline.answer_moment if picture.scene.shows_distances else None)
    )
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
