"""A worksheet: numbered dungeons to solve with a pencil. Its key is the same pages with the answers."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPageLayout, QPainter

from dungeon_studio.core.dungeon import Dungeon, Shape
from dungeon_studio.core.limits import size_text
from dungeon_studio.core.progress import Progress
from dungeon_studio.core.search.analysis import Analysis
from dungeon_studio.core.search.solution import answer_line
from dungeon_studio.core.translation import tr, tr_list
from dungeon_studio.gui.drawing import marks
from dungeon_studio.gui.drawing.context import PaintContext
from dungeon_studio.gui.drawing.flat.level import paint_levels
from dungeon_studio.gui.drawing.flat.level_geometry import LevelGeometry
from dungeon_studio.gui.drawing.flat.rulers import paint_column_numbers, paint_row_numbers
from dungeon_studio.gui.drawing.legend import Legend
from dungeon_studio.gui.drawing.text import LEFT, RIGHT, draw_text, elided, fitting_font_size, font, text_size
from dungeon_studio.gui.drawing.theme import PAPER
from dungeon_studio.gui.features.export.handout import (
    Handout,
    Page,
    limited,
    page_layout,
    printed_area,
    solved,
)
from dungeon_studio.gui.features.export.worksheet_layout import Block, Tile, lay_out
from dungeon_studio.gui.state.scene import Display, Scene

HEADER_HEIGHT, FOOTER_HEIGHT = 74, 42
FONT_SIZE, SMALL_FONT_SIZE, RULER_FONT_SIZE = 13, 11, 10  # pixels
ANSWER_LINE = 250
LINE_HEIGHT, MIN_COLUMN_WIDTH = 19, 160  # in the list of the students' answers


def worksheet(
    dungeons: Mapping[int, Dungeon],
    paper: str,
    display: Display,
    progress: Progress,
    *,
    is_key: bool,
    per_student: int = 0,
) -> Handout:
    """Make a worksheet, or its answer key, of dungeons keyed by their numbers. Raises HandoutError.

    Unless `per_student` is 0, each student gets that many of the dungeons, beginning on a new page. The key
    then begins with a list of all their answers.
    """
    layout = page_layout(paper, QPageLayout.Orientation.Portrait)
    area = printed_area(layout)
    shapes = {number: dungeon.shape for number, dungeon in dungeons.items()}
    pages = limited(_numbered_pages(shapes, per_student, area.adjusted(0, HEADER_HEIGHT, 0, -FOOTER_HEIGHT)))
    analyses = dict(solved(dungeons, progress)) if is_key else {}
    display = replace(display, stairs=True, neighbours=False, parents=False, large=False)
    scenes = {
        number: Scene(dungeon, analysis=analyses.get(number), display=display)
        for number, dungeon in dungeons.items()
    }
    painted: list[Page] = [
        _Page(area, blocks, scenes, is_key, page_label).paint for blocks, page_label in pages
    ]
    if is_key and 0 < per_student < len(dungeons):
        painted[:0] = _answer_lists(list(analyses.values()), per_student, area)
    return Handout(tr("Dungeon Master"), layout, PAPER, painted)


def _answer_lists(analyses: Sequence[Analysis], per_student: int, area: QRectF) -> list[Page]:
    """The page that lists every student's answers. Only a very large class needs more than one."""
    answers = [tr("Trapped!") if each.minutes is None else f"{each.minutes:,}" for each in analyses]
    lines = [
        tr(
            "Student {student}: {answers}",
            student=student,
            answers=tr_list(answers[first : first + per_student]),
        )
        for student, first in enumerate(range(0, len(answers), per_student), 1)
    ]
    body = area.adjusted(0, HEADER_HEIGHT, 0, 0)
    widest = max(lines, key=lambda line: text_size(line, FONT_SIZE)[0])
    size = fitting_font_size(widest, FONT_SIZE, body.width())
    width = min(max(text_size(widest, size)[0] + 24, MIN_COLUMN_WIDTH), body.width())
    down = int(body.height() / LINE_HEIGHT)
    count = down * int(body.width() / width)

    def paint(part: list[str], painter: QPainter, title: str) -> None:
        _paint_title(painter, area.topLeft() + QPointF(0, 10), title, area.width() - ANSWER_LINE - 20)
        draw_text(
            painter, area.topRight() + QPointF(0, 10), tr("Answer key"), PAPER.path, 18, RIGHT, bold=True
        )
        heading = tr("The minutes for each student's dungeons, in order")
        draw_text(painter, area.topLeft() + QPointF(0, 44), heading, PAPER.quiet, FONT_SIZE, LEFT)
        for index, line in enumerate(part):
            at = body.topLeft() + QPointF(index // down * width, index % down * LINE_HEIGHT)
            draw_text(painter, at, line, PAPER.text, size, LEFT)

    return [partial(paint, lines[first : first + count]) for first in range(0, len(lines), count)]


def _numbered_pages(
    shapes: Mapping[int, Shape], per_student: int, body: QRectF
) -> Iterator[tuple[list[Block], str]]:
    """Yield what goes on each page, with the page's label, such as "Student 2, page 1 of 3"."""
    items, size = list(shapes.items()), per_student or len(shapes)
    for student, first in enumerate(range(0, len(items), size), 1):
        pages = limited(lay_out(dict(items[first : first + size]), body))
        for number, blocks in enumerate(pages, 1):
            if size < len(items):
                page_label = tr(
                    "Student {student}, page {number} of {count}",
                    student=student,
                    number=number,
                    count=len(pages),
                )
            else:
                page_label = tr("Page {number} of {count}", number=number, count=len(pages))
            yield blocks, page_label


@dataclass(frozen=True)
class _Page:
    area: QRectF
    blocks: list[Block]
    scenes: Mapping[int, Scene]
    is_key: bool
    page_label: str

    def paint(self, painter: QPainter, title: str) -> None:
        self._paint_header(painter, title)
        legend = Legend()
        for block in self.blocks:
            _paint_block(painter, block, self.scenes[block.number], legend)
        self._paint_footer(painter, legend)

    def _paint_header(self, painter: QPainter, title: str) -> None:
        left, right = self.area.topLeft() + QPointF(0, 10), self.area.topRight() + QPointF(0, 10)
        _paint_title(painter, left, title, self.area.width() - ANSWER_LINE - 20)
        if self.is_key:
            draw_text(painter, right, tr("Answer key"), PAPER.path, 18, RIGHT, bold=True)
        else:
            draw_text(painter, right - QPointF(216, -2), tr("Name:"), PAPER.text, FONT_SIZE, RIGHT)
            _paint_blank_line(painter, right + QPointF(-210, 10), 210)
        rules = tr(
            "How many minutes does the shortest route from S to E take? If there is none, answer “Trapped!”. "
            "Each move takes one minute: north, south, east or west to the next open cell, "
            "or up or down to the same cell of the level before or after."
        )
        painter.setFont(font(SMALL_FONT_SIZE))
        painter.setPen(QColor(PAPER.quiet))
        painter.drawText(self.area.adjusted(0, 32, 0, 0), Qt.TextFlag.TextWordWrap, rules)

    def _paint_footer(self, painter: QPainter, legend: Legend) -> None:
        """Paint the legend and the page's number."""
        above, beside = (
            self.area.height() - FOOTER_HEIGHT + 4,
            text_size(self.page_label, SMALL_FONT_SIZE)[0] + 16,
        )
        legend.paint(painter, PAPER, self.area.adjusted(0, above, -beside, 0), SMALL_FONT_SIZE)
        draw_text(
            painter,
            self.area.bottomRight() - QPointF(0, 7),
            self.page_label,
            PAPER.quiet,
            SMALL_FONT_SIZE,
            RIGHT,
        )


def _paint_title(painter: QPainter, left: QPointF, title: str, width: float) -> None:
    """Paint the title in one large line or, if it is too wide for that, in two small ones."""
    if text_size(title, 18)[0] <= width:
        draw_text(painter, left, title, PAPER.text, 18, LEFT)
        return
    painter.setFont(font(12))
    painter.setPen(QColor(PAPER.text))
    area = QRectF(left.x(), left.y() - 14, width, 36)
    painter.drawText(area, Qt.TextFlag.TextWordWrap, elided(title, 12, width * 1.8))


def _paint_block(painter: QPainter, block: Block, scene: Scene, legend: Legend) -> None:
    """Paint one page's part of a dungeon: a heading, level grids and, on its first page, the answer line."""
    if block.is_first:
        heading = tr("Dungeon {number}", number=block.number)
    else:
        heading = tr("Dungeon {number}, continued", number=block.number)
    at = block.area.topLeft() + QPointF(0, 10)
    draw_text(painter, at, heading, PAPER.text, 15, LEFT, bold=True)
    at += QPointF(text_size(heading, 15, bold=True)[0] + 10, 1)
    draw_text(painter, at, size_text(scene.dungeon.shape), PAPER.quiet, SMALL_FONT_SIZE, LEFT)
    for index, tile in enumerate(block.tiles):
        _paint_tile(painter, scene, block, tile, block.corner(index), legend)
    if block.is_first:
        at, label = block.area.bottomLeft() - QPointF(0, 13), tr("Answer:")
        draw_text(painter, at, label, PAPER.text, FONT_SIZE, LEFT)
        at += QPointF(text_size(label, FONT_SIZE)[0] + 6, 0)
        _paint_blank_line(painter, at + QPointF(0, 9), ANSWER_LINE)
        if scene.analysis:
            answer = answer_line(scene.analysis.minutes)
            draw_text(painter, at + QPointF(6, 0), answer, PAPER.path, FONT_SIZE, LEFT, bold=True)


def _paint_tile(
    painter: QPainter, scene: Scene, block: Block, tile: Tile, corner: QPointF, legend: Legend
) -> None:
    cell, base, (top, left, bottom, right, _) = block.tiling.cell, scene.display.index_base, tile.cells
    geometry = LevelGeometry(tile.level, corner.x() - left * cell, corner.y() - top * cell, cell)
    area = geometry.area(top, left, bottom - top, right - left)
    if (parts := block.tiling.parts) == 1:
        label = tr("Level {number}", number=tile.level + base)
    else:
        label = tr(
            "Level {number}, part {part} of {parts}", number=tile.level + base, part=tile.part, parts=parts
        )
    draw_text(painter, corner - QPointF(0, 23), label, PAPER.text, 12, LEFT)
    for paint_numbers in paint_row_numbers, paint_column_numbers:
        paint_numbers(painter, PAPER, geometry, area, RULER_FONT_SIZE, base)
    painter.save()
    if parts > 1:
        painter.setClipRect(area.adjusted(-1, -1, 1, 1))  # S, E and the route may lie in other parts
    paint_levels(PaintContext(painter, scene, PAPER, legend), [geometry], area)
    painter.restore()


def _paint_blank_line(painter: QPainter, left: QPointF, length: float) -> None:
    """Draw a blank line for the student to write on."""
    painter.setPen(marks.pen(PAPER.text, 0.8, rounded=False))
    painter.drawLine(left, left + QPointF(length, 0))
