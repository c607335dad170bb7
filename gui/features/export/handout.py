"""A handout: pages for a PDF or a printer, measured in pixels of 1/96 inch whatever the device."""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import NamedTuple, TypeVar

from PySide6.QtCore import QBuffer, QIODevice, QLocale, QMarginsF, QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QImage, QPagedPaintDevice, QPageLayout, QPageSize, QPainter, QPdfWriter

from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.progress import Progress, stages
from dungeon_studio.core.search.analysis import Analysis, analyse
from dungeon_studio.core.translation import tr
from dungeon_studio.gui.drawing.theme import Theme

Item = TypeVar("Item")
Page = Callable[[QPainter, str], None]
"""A function that paints one page, given a painter and the handout's title."""

DPI = 96
MARGIN = 48  # half an inch, which printers can reach
MAX_PAGES = 1000
PAPERS = {"A4": QPageSize.PageSizeId.A4, "Letter": QPageSize.PageSizeId.Letter}
SLIDE = "16:9"
"""The paper name that selects 16:9 pages for a screen. It is accepted wherever "A4" or "Letter" is."""
WEB = "web"
"""The paper name that selects the pictures of a web page, which are nearly square so as to suit a phone."""
SCREEN_POINTS = {SLIDE: QSizeF(540, 960), WEB: QSizeF(435, 465)}  # upright, as Qt wants every page size
LETTER_TERRITORIES = {"BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE"}


class HandoutError(Exception):
    """Raised when no handout can be made of the dungeons. The message is a sentence for the user."""


class Caption(NamedTuple):
    """The words that go with a page of a deck."""

    dungeon: int
    heading: str
    sentence: str


@dataclass(frozen=True)
class Handout:
    """Pages under one title: a worksheet, its answer key, or a slide deck of the search."""

    title: str
    layout: QPageLayout
    theme: Theme
    pages: Sequence[Page]
    captions: Sequence[Caption] = ()

    @property
    def size(self) -> QSizeF:
        return QSizeF(self.layout.fullRectPixels(DPI).size())

    def paint(self, painter: QPainter, index: int) -> None:
        painter.fillRect(QRectF(QPointF(), self.size), QColor(self.theme.canvas))
        painter.save()
        self.pages[index](painter, self.title)
        painter.restore()

    def image(self, index: int, scale: float) -> QImage:
        """A page as an image, with `scale` dots for each pixel of the page."""
        image = QImage((self.size * scale).toSize(), QImage.Format.Format_RGB32)
        image.setDevicePixelRatio(scale)
        with QPainter(image) as painter:
            self.paint(painter, index)
        return image

    def print_on(
        self, device: QPagedPaintDevice, painter: QPainter, indices: Sequence[int], progress: Progress
    ) -> None:
        """Paint these pages with the device's painter, scaled to its paper, which may be another size."""
        scale = min(device.width() / self.size.width(), device.height() / self.size.height())
        painter.scale(scale, scale)
        for done, index in enumerate(indices):
            progress(done / len(indices))
            if done:
                device.newPage()
            self.paint(painter, index)


def joined(handouts: Sequence[Handout]) -> Handout:
    """One handout with the pages of several, which must have the same title and paper."""
    return replace(handouts[0], pages=[page for handout in handouts for page in handout.pages])


def pdf(handout: Handout, progress: Progress) -> bytes:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setPageLayout(handout.layout)
    writer.setTitle(handout.title)
    writer.setCreator("Dungeon Studio")
    with QPainter(writer) as painter:
        handout.print_on(writer, painter, range(len(handout.pages)), progress)
    return bytes(buffer.data().data())


def local_paper() -> str:
    """The name of the paper that is usual in the user's locale."""
    name = os.environ.get("LC_ALL") or os.environ.get("LC_PAPER")  # Qt does not look at LC_PAPER
    territory = (QLocale(name) if name else QLocale.system()).territory()
    return "Letter" if QLocale.territoryToCode(territory) in LETTER_TERRITORIES else "A4"


def page_layout(paper: str, orientation: QPageLayout.Orientation) -> QPageLayout:
    size = (
        QPageSize(PAPERS[paper]) if paper in PAPERS else QPageSize(SCREEN_POINTS[paper], QPageSize.Unit.Point)
    )
    return QPageLayout(size, orientation, QMarginsF())


def printed_area(layout: QPageLayout) -> QRectF:
    return QRectF(layout.fullRectPixels(DPI)).adjusted(MARGIN, MARGIN, -MARGIN, -MARGIN)


def limited(pages: Iterable[Item]) -> list[Item]:
    """Collect the pages into a list. Raises HandoutError as soon as there are more than MAX_PAGES."""
    found = list(islice(pages, MAX_PAGES + 1))
    if len(found) > MAX_PAGES:
        raise HandoutError(
            tr("This would take more than {most:,} pages. Choose fewer or smaller dungeons.", most=MAX_PAGES)
        )
    return found


def solved(dungeons: Mapping[int, Dungeon], progress: Progress) -> Iterator[tuple[int, Analysis]]:
    """Solve each dungeon, and yield its number and analysis. Raises HandoutError if one lacks S or E."""
    for (number, dungeon), stage in stages(dungeons.items(), progress):
        if dungeon.missing:
            raise HandoutError(
                tr("Dungeon {number} cannot be solved until it has both S and E.", number=number)
            )
        yield number, analyse(dungeon, stage)
