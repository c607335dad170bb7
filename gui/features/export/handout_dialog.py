"""Choosing what to print or to export as PDF, with a preview of each page."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSignalBlocker, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QLineEdit, QSpinBox, QWidget

from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.progress import Cancelled, Progress
from dungeon_studio.core.translation import tr, tr_count, tr_later
from dungeon_studio.gui.drawing.theme import current_theme
from dungeon_studio.gui.features.export.deck import DeckStyle, deck
from dungeon_studio.gui.features.export.handout import MAX_PAGES, PAPERS, Handout, HandoutError
from dungeon_studio.gui.features.export.worksheet import worksheet
from dungeon_studio.gui.state.jobs import Wait
from dungeon_studio.gui.state.scene import Display
from dungeon_studio.gui.widgets.dialog import Dialog
from dungeon_studio.gui.widgets.labels import Label
from dungeon_studio.gui.widgets.layouts import STRETCH, column, container, push_button, row, with_properties


class Kind(Enum):
    WORKSHEET = tr_later("Worksheet")
    KEY = tr_later("Answer key")
    MINUTES = tr_later("Steps, by minute")
    DEQUEUES = tr_later("Steps, by dequeue")

    @property
    def is_deck(self) -> bool:
        return self in (Kind.MINUTES, Kind.DEQUEUES)


@dataclass(frozen=True)
class Choices:
    paper: str
    kind: Kind = Kind.WORKSHEET
    all_dungeons: bool = True
    distances: bool = False
    most_pages: int = DeckStyle.most_pages
    title: str = ""
    """Empty for the handout's own."""


class HandoutDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        title: str,
        accept: str,
        dungeons: Mapping[int, Dungeon],
        chosen: Sequence[int],
        display: Display,
        choices: Choices,
        wait: Wait,
    ) -> None:
        """`dungeons` are by their numbers, of which those `chosen` are so in the list."""
        super().__init__(parent, title, accept)
        self._dungeons, self._chosen, self._display, self._wait = dungeons, chosen, display, wait
        self._handout: Handout | None = None
        self.kind, self.which, self.paper = QComboBox(), QComboBox(), QComboBox()
        self.kind.addItems([tr(kind.value) for kind in Kind])
        self.kind.setCurrentIndex(list(Kind).index(choices.kind))
        several = tr("The {count:,} chosen", count=len(chosen))
        self.which.addItem(several if chosen[1:] else tr("Dungeon {number}", number=chosen[0]))
        if len(dungeons) > len(chosen):
            self.which.addItem(tr("All {count:,}", count=len(dungeons)))
            self.which.setCurrentIndex(choices.all_dungeons and not chosen[1:])
        self.paper.addItems(list(PAPERS))
        self.paper.setCurrentText(choices.paper)
        self.title = QLineEdit(choices.title)
        self.distances = with_properties(QCheckBox(tr("&Minutes from S")), checked=choices.distances)
        self.most_pages = QSpinBox(minimum=3, maximum=MAX_PAGES, value=choices.most_pages)
        self.most_pages.setKeyboardTracking(False)
        self._sampling = Label(
            tr("The most pages for a dungeon. A longer search is sampled evenly."), "quiet", wrap=True
        )
        self.page, self.count, self.preview = QSpinBox(minimum=1), Label(), _Preview()
        self._previous = push_button(tr("Pre&vious"), self.page.stepDown)
        self._next = push_button(tr("&Next"), self.page.stepUp)
        self._lay_out()
        for box in self.kind, self.which, self.paper:
            box.currentIndexChanged.connect(self._rebuild)
        self.distances.toggled.connect(self._rebuild)
        self.most_pages.valueChanged.connect(self._rebuild)
        self.title.textChanged.connect(self._show_page)
        self.page.valueChanged.connect(self._show_page)
        self._rebuild()

    @property
    def choices(self) -> Choices:
        return Choices(
            self.paper.currentText(),
            list(Kind)[self.kind.currentIndex()],
            self.which.currentIndex() == self.which.count() - 1,
            self.distances.isChecked(),
            self.most_pages.value(),
            self.title.text().strip(),
        )

    @property
    def handout(self) -> Handout:
        """What the preview shows. Raises Cancelled if it shows a problem instead."""
        if self._handout is None:
            raise Cancelled
        return replace(self._handout, title=self.choices.title or self._handout.title)

    def _lay_out(self) -> None:
        self._form = form = QFormLayout()
        form.setContentsMargins(0, 0, 0, 0)
        form.addRow(tr("&Kind:"), self.kind)
        form.addRow(tr("&Dungeons:"), self.which)
        form.addRow(tr("&Title:"), self.title)
        form.addRow(tr("&Paper:"), self.paper)
        form.addRow(tr("&Limit:"), self.most_pages)
        form.addRow("", self._sampling)
        form.addRow("", self.distances)
        side = with_properties(container(column(form, STRETCH)), minimumWidth=310, maximumWidth=310)
        self.page.setAccessibleName(tr("Page"))
        pager = row(self.count, STRETCH, self._previous, self.page, self._next)
        self.set_body(row(side, column(self.preview, pager), spacing=16))

    def _rebuild(self) -> None:
        choices = self.choices
        for part in self.most_pages, self._sampling:
            self._form.setRowVisible(part, choices.kind.is_deck)
        self._form.setRowVisible(self.distances, choices.kind is not Kind.WORKSHEET)
        self._handout = None
        try:
            self._handout = self._wait(tr("Solving…"), partial(self._build, choices))
        except HandoutError as error:
            self.preview.show_problem(str(error))
        except Cancelled:
            self.preview.show_problem(tr("Solving was cancelled."))
        count = len(self._handout.pages) if self._handout else 0
        self.count.setText(tr_count("{count} page", "{count} pages", count) if count else "")
        self.title.setPlaceholderText(self._handout.title if self._handout else "")
        self.accept_button.setEnabled(count > 0)
        self.page.setEnabled(count > 1)
        with QSignalBlocker(self.page):
            self.page.setMaximum(max(count, 1))
        self._show_page()

    def _build(self, choices: Choices, progress: Progress) -> Handout:
        dungeons = {
            number: self._dungeons[number]
            for number in (self._dungeons if choices.all_dungeons else self._chosen)
        }
        display = replace(self._display, distances=choices.distances)
        if choices.kind.is_deck:
            style = DeckStyle(choices.kind is Kind.DEQUEUES, choices.most_pages)
            return deck(dungeons, choices.paper, display, style, progress)
        return worksheet(dungeons, choices.paper, display, choices.kind is Kind.KEY, progress)

    def _show_page(self) -> None:
        self._previous.setEnabled(self.page.value() > 1)
        self._next.setEnabled(self.page.value() < self.page.maximum())
        if self._handout:
            self.preview.show_page(self.handout.image(self.page.value() - 1, 2))


class _Preview(QWidget):
    """A page, as large as fits, or the reason why there is none."""

    def __init__(self) -> None:
        super().__init__(accessibleName=tr("Preview"))
        self.setMinimumSize(640, 520)
        self._image = QImage()
        self._problem = with_properties(Label(wrap=True), alignment=Qt.AlignmentFlag.AlignCenter)
        self.setLayout(column(self._problem, margin=40))

    def show_page(self, image: QImage) -> None:
        self._image = image
        self._problem.clear()
        self.update()

    def show_problem(self, problem: str) -> None:
        self.show_page(QImage())
        self._problem.setText(problem)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), current_theme().canvas)
            if self._image.isNull():
                return
            ratio = self.devicePixelRatioF()
            room = (QSizeF(self.width() - 20, self.height() - 20) * ratio).toSize()
            image = self._image.scaled(
                room, Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
            )
            image.setDevicePixelRatio(ratio)
            page = QRectF(QPointF(), image.deviceIndependentSize()).toRect()
            page.moveCenter(self.rect().center())
            painter.drawImage(page.topLeft(), image)
            painter.setPen(current_theme().lines)
            painter.drawRect(page.adjusted(-1, -1, 0, 0))
