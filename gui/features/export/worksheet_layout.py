"""Lays dungeons out on a worksheet's pages. Only their sizes count, so the answer key looks the same."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import islice, product
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF

from dungeon_studio.core.dungeon import Shape
from dungeon_studio.gui.drawing.cell_colours import CellRange

CELL_SIDES = range(38, 18, -1)
"""The sides that a cell may have, in pixels: from 10 mm down to the 5 mm of squared paper."""
ROOMY_CELL_SIDES = CELL_SIDES[:13]
"""The larger cell sizes. A dungeon is put in a quarter of a page only if it fits with one of these."""
HEADING_HEIGHT, ANSWER_HEIGHT = 22, 42  # the heights above and below a dungeon's levels
LABEL_HEIGHT, RULER_WIDTH = 42, 28  # the room above a level, and at its left
LEVEL_LABEL_WIDTH, PART_LABEL_WIDTH = 56, 170  # the widths of "Level 30", and of that with "part 1 of 4"
GAP = 20  # between dungeons


class Tile(NamedTuple):
    """One grid on a worksheet: a whole level, or a part of a level that is too large for a page."""

    level: int
    cells: CellRange
    part: int
    """Which part of the level it is, from 1."""


@dataclass(frozen=True)
class Tiling:
    """How a dungeon's levels are cut into grids that fit a page (tiles), and how many go on each page."""

    shape: Shape
    cell: int
    rows: int
    columns: int
    """`rows` and `columns` are the size of a tile, in cells."""
    room: QSizeF
    """The space that the dungeon may take on a page."""

    @classmethod
    def of(cls, shape: Shape, cell: int, room: QSizeF) -> "Tiling":
        max_rows = (room.height() - HEADING_HEIGHT - ANSWER_HEIGHT - LABEL_HEIGHT) // cell
        max_columns = (room.width() - RULER_WIDTH) // cell
        _, rows, columns = shape
        return cls(
            shape,
            cell,
            ceil(rows / ceil(rows / max_rows)),
            ceil(columns / ceil(columns / max_columns)),
            room,
        )

    @property
    def parts(self) -> int:
        """The number of grids (tiles) into which each level is cut; 1 if a level fits a page."""
        return ceil(self.shape[1] / self.rows) * ceil(self.shape[2] / self.columns)

    @property
    def count(self) -> int:
        return self.shape[0] * self.parts

    @property
    def pitch(self) -> QSizeF:
        """The distance across and down from one level grid to the next, which includes label and rulers."""
        label = LEVEL_LABEL_WIDTH if self.parts == 1 else PART_LABEL_WIDTH
        return QSizeF(
            RULER_WIDTH + max(self.columns * self.cell, label), LABEL_HEIGHT + self.rows * self.cell
        )

    @property
    def across(self) -> int:
        return int(self.room.width() // self.pitch.width())

    @property
    def on_a_page(self) -> int:
        return self.across * int((self.room.height() - HEADING_HEIGHT - ANSWER_HEIGHT) // self.pitch.height())

    def height(self, tiles: int) -> float:
        """The height of a block with this many level grids, including its heading and answer line."""
        return HEADING_HEIGHT + ceil(tiles / self.across) * self.pitch.height() + ANSWER_HEIGHT

    def tiles(self) -> Iterator[Tile]:
        levels, rows, columns = self.shape
        for level in range(levels):
            for part, (top, left) in enumerate(
                product(range(0, rows, self.rows), range(0, columns, self.columns)), 1
            ):
                yield Tile(
                    level,
                    CellRange(top, left, min(top + self.rows, rows), min(left + self.columns, columns)),
                    part,
                )


class Block(NamedTuple):
    """The part of a dungeon that is on one page: its area there, and the level grids (tiles) in it."""

    number: int
    area: QRectF
    tiling: Tiling
    tiles: list[Tile]

    @property
    def is_first(self) -> bool:
        return self.tiles[0].level == 0 and self.tiles[0].part == 1

    def corner(self, index: int) -> QPointF:
        """The top left corner, on the page, of the block's level grid with this index."""
        (down, across), pitch = divmod(index, self.tiling.across), self.tiling.pitch
        return self.area.topLeft() + QPointF(
            RULER_WIDTH + across * pitch.width(), HEADING_HEIGHT + LABEL_HEIGHT + down * pitch.height()
        )


def lay_out(shapes: Mapping[int, Shape], body: QRectF) -> Iterator[list[Block]]:
    """Place the dungeons in order, and yield the blocks of each page. Small dungeons stand side by side.

    `shapes` is keyed by the dungeons' numbers, and `body` is the page without its header and footer.
    """
    page: list[Block] = []
    for number, shape in shapes.items():
        if len(shapes) > 1:
            tiling = _sharing_a_page(shape, body.size(), body.bottom() - _next_top(page, body))
        else:
            tiling = _on_fewest_pages(shape, body.size())
        remaining = tiling.tiles()
        while tiles := list(islice(remaining, tiling.on_a_page)):
            area = _next_area(page, QSizeF(tiling.room.width(), tiling.height(len(tiles))), body)
            if area.bottom() > body.bottom():
                yield page
                page = []
                area.moveTopLeft(body.topLeft())
            page.append(Block(number, area, tiling, tiles))
    yield page


def _sharing_a_page(shape: Shape, page: QSizeF, height_left: float) -> Tiling:
    """The tiling for a dungeon that shares pages with others.

    It has the largest cells with which the dungeon fits a quarter of the page, or else half of it, or else
    the height that is left. A dungeon that fits none of these gets whole pages.
    """
    half = (page - QSizeF(GAP, GAP)) / 2
    for cell in ROOMY_CELL_SIDES:
        tiling = Tiling(shape, cell, shape[1], shape[2], half)
        if tiling.count <= min(tiling.across, tiling.on_a_page):  # in one row
            return tiling
    for height, cell in product((min(half.height(), height_left), height_left, half.height()), CELL_SIDES):
        tiling = Tiling(shape, cell, shape[1], shape[2], QSizeF(page.width(), height))
        if tiling.count <= tiling.on_a_page:
            return tiling
    return _on_fewest_pages(shape, page)


def _on_fewest_pages(shape: Shape, page: QSizeF) -> Tiling:
    """The tiling with the fewest parts to a level, then the fewest pages, then the largest cells."""
    tilings = (Tiling.of(shape, cell, page) for cell in CELL_SIDES)
    return min(tilings, key=lambda tiling: (tiling.parts, ceil(tiling.count / tiling.on_a_page)))


def _next_area(page: list[Block], size: QSizeF, body: QRectF) -> QRectF:
    """The area for a new block: beside the page's last block if there is room, or else below them all."""
    if page and page[-1].area.right() + GAP + size.width() <= body.right():
        return QRectF(page[-1].area.topRight() + QPointF(GAP, 0), size)
    return QRectF(QPointF(body.left(), _next_top(page, body)), size)


def _next_top(page: list[Block], body: QRectF) -> float:
    return max((block.area.bottom() + GAP for block in page), default=body.top())
