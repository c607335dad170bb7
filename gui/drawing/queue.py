"""Paints the search's queue or stack as a row of cards, one for each cell. A long one is abridged."""

from bisect import bisect_right
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from dungeon_studio.core.dungeon import Cell
from dungeon_studio.core.mistakes.search import Container
from dungeon_studio.core.search.narration import cell_text
from dungeon_studio.core.search.replay import Moment, Outcome, Timeline
from dungeon_studio.core.search.route import MOVE_NAMES
from dungeon_studio.core.translation import tr, tr_as, tr_count
from dungeon_studio.gui.drawing import marks
from dungeon_studio.gui.drawing.flat.search_marks import paint_front_frame
from dungeon_studio.gui.drawing.text import LEFT, RIGHT, draw_text, fitting_font_size, text_size
from dungeon_studio.gui.drawing.theme import LIT, Theme, mixed

# As multiples of the font's size:
HEIGHT, CAPTIONS, ARROW, GAP = 5.2, 1.6, 1.5, 0.3
NEIGHBOURS_HEIGHT = 1.9
LARGE_TEXT, SMALL_TEXT = 1.15, 0.8
MAX_AT_EACH_END = 12


class Card(NamedTuple):
    """A cell in the queue."""

    cell: Cell
    minutes: int
    is_new: bool = False
    """Whether the cell joined in the last step."""
    is_next: bool = False
    """Whether the cell is the next to leave."""


class Group(NamedTuple):
    """Cells that wait side by side."""

    cards: Sequence[Card]
    """Oldest first. A long group has cards only for its two ends."""
    length: int
    minutes: int | None = None
    """The minutes from S to all its cells; None if they differ."""


class Queue(NamedTuple):
    """The cards to paint for a queue, or for the stack or other container that a wrong search uses."""

    groups: Sequence[Group]
    """The cells of one minute and then those of the next or, where that does not hold, all as one group."""
    taken: Card | None = None
    """The cell that has just been dequeued, which is drawn outside the queue."""
    lit: Cell | None = None
    """The cell whose card is highlighted, since the pointer is on the card or on the cell in the grid."""
    container: Container = Container.QUEUE
    lit_minutes: int | None = None
    """The minutes from S to the highlighted cell, which tell its group."""
    title: str = ""
    """A text to show above the cards in place of "Queue of N cells", such as a hint before playback."""

    @property
    def length(self) -> int:
        return sum(group.length for group in self.groups)

    @property
    def cards(self) -> list[Card]:
        return [card for group in self.groups for card in group.cards]


CardAreas = list[tuple[QRectF, Cell]]


def cell_at(areas: CardAreas, point: QPointF) -> Cell | None:
    """The cell whose card lies at this point."""
    return next((cell for area, cell in areas if area.contains(point)), None)


def grouped(waiting: Sequence[int], card: Callable[[int], Card], container: Container) -> list[Group]:
    """Make the groups of the waiting cells, each of which `card` turns into its card."""

    def group(part: Sequence[int], minutes: int | None = None) -> Group:
        ends = sorted({*part[:MAX_AT_EACH_END], *part[-MAX_AT_EACH_END:]})
        return Group(list(map(card, ends)), len(part), minutes)

    if container is Container.QUEUE and waiting:
        first = card(waiting[0]).minutes
        boundary = bisect_right(waiting, first, key=lambda each: card(each).minutes)
        two = [group(waiting[:boundary], first), group(waiting[boundary:], first + 1)]
        if all(each.minutes == part.minutes for part in two for each in part.cards):
            return two
    return [group(waiting)]


def queue_at(timeline: Timeline, moment: Moment) -> Queue:
    """The cards of the correct search's queue, at this moment of playback."""
    search, ranks = timeline.analysis.search, range(moment.visited, moment.found)
    first_new = timeline.joined(moment).start if moment.expanding else moment.found

    def card(rank: int) -> Card:
        return Card(search.cell(rank), int(search.minutes_at(rank)), rank >= first_new, rank == ranks.start)

    taken = card(moment.visited - 1) if moment.expanding else None
    return Queue(grouped(ranks, card, Container.QUEUE), taken)


def paint_neighbours(
    painter: QPainter, outcomes: Mapping[Cell, Outcome], theme: Theme, area: QRectF, font_size: float
) -> None:
    """Paint a row that says what became of each neighbour of the cell that was taken."""
    width = area.width() / max(len(outcomes), 1)
    texts = [
        tr("{way}: {outcome}", way=tr(MOVE_NAMES[move]), outcome=tr(each.value))
        for move, each in outcomes.items()
    ]
    size = min((fitting_font_size(text, font_size * 0.9, width - font_size) for text in texts), default=0)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for index, (text, outcome) in enumerate(zip(texts, outcomes.values(), strict=True)):
        box = QRectF(area.left() + index * width, area.top(), width, area.height()).adjusted(2, 4, -2, -2)
        has_joined = outcome is Outcome.JOINED
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(_fill(theme, is_later=True) if has_joined else QColor(theme.hover))
        painter.drawRoundedRect(box, font_size * 0.3, font_size * 0.3)
        draw_text(painter, box.center(), text, theme.ink if has_joined else theme.text, size, bold=has_joined)
    painter.restore()


def _fill(theme: Theme, *, is_later: bool) -> QColor:
    """The colour of a waiting cell's card. Those of the later minute are paler."""
    return mixed(theme.frontier, "white", 0.78 if is_later else 0.35)


def paint_queue(
    painter: QPainter, queue: Queue, theme: Theme, area: QRectF, font_size: float, index_base: int
) -> CardAreas:
    """Paint across `area`, which should be HEIGHT times as high as the font. Return where the cards lie."""
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    areas = _QueuePainter(painter, queue, theme, font_size, index_base).paint(area)
    painter.restore()
    return areas


@dataclass
class _QueuePainter:
    """Paints one row of cards. Cells leave a queue at the left, and a stack at the right."""

    painter: QPainter
    queue: Queue
    theme: Theme
    font_size: float
    index_base: int

    def paint(self, area: QRectF) -> CardAreas:
        queue, width = self.queue, self._card_width()
        gap, arrow = GAP * self.font_size, ARROW * self.font_size
        tube = area.adjusted(width + arrow if self._is_queue else 0, CAPTIONS * self.font_size, -arrow, 0)
        if not self._is_queue:
            tube.setRight(tube.right() - width)
        self._paint_tube(tube)
        box, areas = QRectF(0, tube.top() + gap, width, tube.height() - 2 * gap), []
        share = tube.width() / len(queue.groups)
        for index, group in enumerate(queue.groups):
            room = QRectF(tube.left() + index * share, tube.top(), share, tube.height())
            self._paint_captions(room, *self._captions(index))
            areas += self._paint_group(group, room.adjusted(gap, 0, 0, 0), box, is_later=index > 0)
            if index:
                self.painter.setPen(marks.pen(self.theme.text, self.font_size / 8))
                self.painter.drawLine(QLineF(room.left(), area.top() + gap, room.left(), room.bottom()))
        if queue.taken:
            left = area.left() + 2 if self._is_queue else area.right() - width - 2  # clear of its outline
            self._paint_card(queue.taken, box.translated(left, 0), mixed(self.theme.visited, "white", 0.6))
            areas.append((box.translated(left, 0), queue.taken.cell))
        return areas

    def _paint_group(self, group: Group, room: QRectF, box: QRectF, *, is_later: bool) -> CardAreas:
        """Paint as many of a group's cards as fit, each as large as `box`, and the count of the rest."""
        gap, lit = GAP * self.font_size, self.queue.lit
        pitch = box.width() + gap
        oldest, newest = self._in_sight(group, max(2, int(room.width() / pitch)))
        lefts = [room.left() + index * pitch for index in range(len(oldest))]
        lefts += [room.right() + index * pitch for index in range(-len(newest), 0)]
        areas = []
        for left, card in zip(lefts, [*oldest, *newest], strict=True):
            self._paint_card(card, box.translated(left, 0), _fill(self.theme, is_later=is_later))
            areas.append((box.translated(left, 0), card.cell))
        if left_out := group.length - len(areas):
            between = QRectF(box)
            between.setLeft(room.left() + len(oldest) * pitch)
            between.setRight(room.right() - len(newest) * pitch - gap)
            shown = [cell for _, cell in areas] + [self.queue.taken and self.queue.taken.cell, None]
            is_lit = lit not in shown and group.minutes in (None, self.queue.lit_minutes)
            self._paint_left_out(left_out, between, is_lit=is_lit)
        return areas

    @property
    def _is_queue(self) -> bool:
        return self.queue.container is Container.QUEUE

    def _in_sight(self, group: Group, slots: int) -> tuple[Sequence[Card], Sequence[Card]]:
        """The cards to show before and after the "…" that abridges a long group.

        If all fit, none come after.
        """
        cards = group.cards
        if group.length <= min(slots, len(cards)):
            return cards, []
        oldest = min(slots // 2, len(cards) // 2) if self._is_queue else 0
        return cards[:oldest], cards[len(cards) - min(slots - 1 - oldest, MAX_AT_EACH_END) :]

    def _lines(self, card: Card) -> list[tuple[str, float]]:
        """The two lines on a card, each with its font's size."""
        return [
            (tr("{minutes} min", minutes=card.minutes), self.font_size * LARGE_TEXT),
            (cell_text(card.cell, self.index_base).replace(" ", ""), self.font_size * SMALL_TEXT),
        ]

    def _card_width(self) -> float:
        """The width of every card, which fits the largest minutes, level, row and column among them."""
        numbers = [(*card.cell, card.minutes) for card in filter(None, [*self.queue.cards, self.queue.taken])]
        level, row, column, minutes = map(max, zip((0, 0, 0, 0), *numbers, strict=True))
        widths = (text_size(*line, bold=True)[0] for line in self._lines(Card((level, row, column), minutes)))
        return max([self.font_size * 3.8, *widths]) + self.font_size * 0.6

    def _paint_card(self, card: Card, box: QRectF, fill: QColor) -> None:
        """Paint a cell's card. The dequeued cell and the next one get the same outlines as on the grid."""
        theme, size, is_taken = self.theme, self.font_size, card is self.queue.taken
        self._paint_box(
            box, QColor(LIT) if card.cell == self.queue.lit else fill, theme.path if is_taken else None
        )
        if card.is_next:
            paint_front_frame(self.painter, box, size / 5, size * 0.3, theme)
        for (words, font_size), down, bold in zip(
            self._lines(card), (-0.55, 0.75), (True, False), strict=True
        ):
            draw_text(
                self.painter, box.center() + QPointF(0, down * size), words, theme.ink, font_size, bold=bold
            )
        if card.is_new:
            _plus(self.painter, box.topRight() + QPointF(-0.25, 0.1) * size, size * 0.85, theme)

    def _paint_left_out(self, count: int, box: QRectF, *, is_lit: bool) -> None:
        colour, size = self.theme.ink if is_lit else self.theme.quiet, self.font_size
        if is_lit:
            self._paint_box(box, QColor(LIT), None)
        more = tr_count("{count} more", "{count} more", count)
        small = fitting_font_size(more, size * SMALL_TEXT, box.width())
        draw_text(self.painter, box.center() - QPointF(0, size * 0.8), "…", colour, size * LARGE_TEXT)
        draw_text(self.painter, box.center() + QPointF(0, size * 0.75), more, colour, small)

    def _paint_box(self, box: QRectF, fill: QColor, outline: str | None) -> None:
        self.painter.setPen(marks.pen(outline, self.font_size / 6) if outline else Qt.PenStyle.NoPen)
        self.painter.setBrush(fill)
        self.painter.drawRoundedRect(box, self.font_size * 0.3, self.font_size * 0.3)

    def _paint_tube(self, tube: QRectF) -> None:
        """Paint the two lines that enclose the cards, with arrows where cells join and leave."""
        painter, size = self.painter, self.font_size
        painter.setPen(marks.pen(self.theme.lines, size / 10))
        painter.drawLine(QLineF(tube.topLeft(), tube.topRight()))
        painter.drawLine(QLineF(tube.bottomLeft(), tube.bottomRight()))
        left, right = tube.left() - size * 0.6, tube.right() + ARROW * size / 2
        if self._is_queue:
            arrows = (left, 0.0, 180), (right, 0.0, 180)
        else:
            arrows = (right, -0.6, 180), (right, 0.6, 0)
            painter.drawLine(QLineF(tube.topLeft(), tube.bottomLeft()))
        for x, down, degrees in arrows:
            at = QPointF(x, tube.center().y() + down * size)
            marks.arrow(painter, at, size * 0.8, self.theme.quiet, None, degrees)

    def _captions(self, index: int) -> tuple[str, str, str]:
        """The words at the left end of a group, its title, and the words at its right end."""
        (left, title, right), group = _captions(self.queue), self.queue.groups[index]
        if group.minutes is None:
            return left, title, right
        title = tr_count(
            "Minute {minute}: {count} cell",
            "Minute {minute}: {count} cells",
            group.length,
            minute=group.minutes,
        )
        return (" ", title, right) if index else (left, title, " ")

    def _paint_captions(self, tube: QRectF, left: str, title: str, right: str) -> None:
        """Paint the title and the labels of both ends, such as Front and Back, in a font size that fits."""
        widest = max(left, right, key=lambda words: text_size(words, self.font_size)[0])
        size = fitting_font_size(f"{left and widest} {title} {widest}", self.font_size, tube.width())
        y, theme = tube.top() - self.font_size * 0.85, self.theme
        if left:
            draw_text(self.painter, QPointF(tube.left(), y), left, theme.quiet, size * 0.9, LEFT)
            draw_text(self.painter, QPointF(tube.center().x(), y), title, theme.text, size, bold=True)
        else:
            draw_text(self.painter, QPointF(tube.left(), y), title, theme.text, size, LEFT, bold=True)
        draw_text(self.painter, QPointF(tube.right(), y), right, theme.quiet, size * 0.9, RIGHT)


def _captions(queue: Queue) -> tuple[str, str, str]:
    """The words at the left end, the title, and the words at the right end."""
    count = queue.length
    if queue.container is Container.QUEUE:
        title = tr_count("Queue of {count} cell", "Queue of {count} cells", count)
        return (
            tr_as("of the queue", "Front"),
            queue.title or (title if count else tr("The queue is empty.")),
            tr_as("of the queue", "Back"),
        )
    if queue.container is Container.STACK:
        title = tr_count("Stack of {count} cell", "Stack of {count} cells", count)
        return "", title, tr("Cells join and leave here")
    if queue.container is Container.CALL_STACK:
        return "", tr_count("Stack of {count} call", "Stack of {count} calls", count), tr("The newest call")
    return (
        "",
        tr_count("{count} cell waits", "{count} cells wait", count),
        tr("The nearest to E leaves first"),
    )


def _plus(painter: QPainter, centre: QPointF, side: float, theme: Theme) -> None:
    """A plus sign on a disc, for a card that has just joined."""
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(theme.text))
    painter.drawEllipse(centre, side / 2, side / 2)
    painter.setPen(marks.pen(theme.panel, side / 7))
    for arm in QPointF(side / 4, 0), QPointF(0, side / 4):
        painter.drawLine(centre - arm, centre + arm)
