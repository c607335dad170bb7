"""Makes a slide deck: a page for each step of the search, with its narration and queue, then the answer."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPageLayout, QPainter

from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.progress import Progress
from dungeon_studio.core.search import narration
from dungeon_studio.core.search.replay import Moment, Timeline
from dungeon_studio.core.translation import tr
from dungeon_studio.gui.drawing import queue
from dungeon_studio.gui.drawing.stack.projection import Camera
from dungeon_studio.gui.drawing.text import LEFT, RIGHT, draw_text, elided, fitting_font_size
from dungeon_studio.gui.drawing.theme import LIGHT, Theme
from dungeon_studio.gui.features.export.figure import FigureKind, caption, paint_figure
from dungeon_studio.gui.features.export.handout import (
    DPI,
    WEB,
    Caption,
    Handout,
    limited,
    page_layout,
    printed_area,
    solved,
)
from dungeon_studio.gui.state.scene import Display, Scene

FONT_SIZE = 15  # of the queue, in pixels
WHITE = replace(LIGHT, canvas="#ffffff", wall="#39425a", visited="#dcecfc", frontier="#7dbdfa")
"""The light theme for paper: the page has no tint, and in grey the frontier is far lighter than a wall."""
PALE_WALLS = replace(WHITE, wall="#cdd2db", visited="#63aaee", frontier="#0b3d9e")
"""The paper theme for large dungeons, in whose tiny cells dark walls would hide the search's frontier."""
MAX_CELLS_WITH_DARK_WALLS = 8000
HEADER_HEIGHT = 66


@dataclass(frozen=True)
class DeckStyle:
    """The options of a slide deck: the size of its steps, its most pages, its theme and its view."""

    by_dequeue: bool = False
    max_pages: int = 100
    """The most pages for each dungeon, its answer included. A longer search is sampled evenly."""
    theme: Theme = LIGHT
    view: FigureKind = "sheet"


def deck(
    dungeons: Mapping[int, Dungeon], paper: str, display: Display, style: DeckStyle, progress: Progress
) -> Handout:
    """Make a slide deck of the search in each dungeon. The keys are their numbers. Raises HandoutError."""
    layout = page_layout(paper, QPageLayout.Orientation.Landscape)
    style = replace(style, theme=WHITE) if style.theme is LIGHT else style

    area = printed_area(layout).adjusted(-8, -16, 8, 16)
    if paper == WEB:
        area = QRectF(layout.fullRectPixels(DPI)).adjusted(8, 4, -8, -4)

    def pages() -> Iterator[_Page]:
        for number, analysis in solved(dungeons, progress):
            timeline = Timeline(analysis, style.by_dequeue)
            scene = Scene(
                analysis.dungeon, analysis=analysis, display=replace(display, numbers=True, queue=True)
            )
            positions = timeline.sampled(style.max_pages - 1, 0)
            # On the web the step that finds E is one with the answer, which must not come before the last.
            for position in *positions[: max(len(positions) - (paper == WEB), 1)], None:
                yield _Page(area, style, number, scene, timeline, position, has_header=paper != WEB)

    found = limited(pages())
    captions = [Caption(page.number, page.heading, page.sentence) for page in found]
    return Handout(tr("Breadth-first search"), layout, style.theme, [page.paint for page in found], captions)


@dataclass(frozen=True)
class _Page:
    area: QRectF
    style: DeckStyle
    number: int
    scene: Scene
    timeline: Timeline
    position: int | None
    """The step of the search that the page shows; None on the last page, which shows the answer."""
    has_header: bool
    """Whether the heading and the sentence are painted. A web page has them as text."""

    @property
    def moment(self) -> Moment | None:
        return None if self.position is None else self.timeline.moment(self.position)

    @property
    def heading(self) -> str:
        if (moment := self.moment) and moment.expanding:
            return tr("Dequeue {count:,}, minute {minute:,}", count=moment.visited, minute=moment.minute)
        return caption(self.timeline.analysis, moment)

    @property
    def sentence(self) -> str:
        if self.position is not None:
            return narration.sentence(self.timeline, self.position, self.scene.display.index_base)
        if self.scene.route is None:
            return narration.summary(self.timeline.analysis)
        return tr("Going back from E, always to the cell that found this one, gives a shortest route.")

    def paint(self, painter: QPainter, title: str) -> None:
        moment, lines = self.moment, queue.HEIGHT + 1.3 + queue.NEIGHBOURS_HEIGHT * self.style.by_dequeue
        if self.has_header:
            self._paint_header(painter, title)
        below = self.area.adjusted(0, self.area.height() - lines * FONT_SIZE, 0, 0)
        middle = self.area.adjusted(0, HEADER_HEIGHT * self.has_header, 0, -below.height() - 4)
        theme = self.style.theme
        if theme is WHITE and moment and self.scene.dungeon.size > MAX_CELLS_WITH_DARK_WALLS:
            theme = PALE_WALLS
        scene = replace(
            self.scene,
            moment=moment or self.timeline.answer_moment,
            level=(moment.focus if moment else self.timeline.analysis.search.cell(0))[0],
        )
        paint_figure(
            painter, scene, theme, self.style.view, Camera(), middle, 13 if self.has_header else FONT_SIZE
        )
        if moment:
            self._paint_queue(painter, moment, below)

    def _paint_header(self, painter: QPainter, title: str) -> None:
        area, theme, sentence = self.area, self.style.theme, self.sentence
        draw_text(painter, area.topLeft() + QPointF(0, 14), self.heading, theme.text, 26, LEFT, bold=True)
        for words, down in (elided(title, 13, area.width() * 0.45), 6), (self._source(), 23):
            draw_text(painter, area.topRight() + QPointF(0, down), words, theme.quiet, 13, RIGHT)
        font_size = fitting_font_size(sentence, 17, area.width())
        draw_text(painter, area.topLeft() + QPointF(0, 46), sentence, theme.text, font_size, LEFT)

    def _paint_queue(self, painter: QPainter, moment: Moment, area: QRectF) -> None:
        theme, base = self.style.theme, self.scene.display.index_base
        cards = QRectF(area.topLeft(), QSizeF(area.width(), queue.HEIGHT * FONT_SIZE))
        queue.paint_queue(painter, queue.queue_at(self.timeline, moment), theme, cards, FONT_SIZE, base)
        row = QRectF(cards.bottomLeft(), QSizeF(area.width(), queue.NEIGHBOURS_HEIGHT * FONT_SIZE))
        queue.paint_neighbours(painter, self.timeline.neighbours(moment), theme, row, FONT_SIZE)
        note = tr("A card shows a cell’s minutes from S, and its (level, row, column).")
        draw_text(painter, QPointF(area.center().x(), area.bottom() - FONT_SIZE * 0.4), note, theme.quiet, 11)

    def _source(self) -> str:
        if self.timeline.spread_steps < self.style.max_pages:
            return tr("Dungeon {number}", number=self.number)
        return tr(
            "Dungeon {number}, sampled to {count:,} pages", number=self.number, count=self.style.max_pages
        )
