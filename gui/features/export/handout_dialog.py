"""Choosing what to print or to export as PDF, with a preview of each page."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QLineEdit, QSpinBox, QWidget

from dungeon_studio.core.progress import Cancelled
from dungeon_studio.core.translation import tr, tr_count
from dungeon_studio.gui.features.export.handout import MAX_PAGES, PAPERS, Handout, HandoutError, joined
from dungeon_studio.gui.features.export.handout_choices import HandoutChoices, HandoutKind, HandoutSource
from dungeon_studio.gui.features.export.preview import Preview
from dungeon_studio.gui.state.jobs import Wait
from dungeon_studio.gui.state.signals import connect_all
from dungeon_studio.gui.widgets.dialog import Dialog
from dungeon_studio.gui.widgets.labels import Label
from dungeon_studio.gui.widgets.layouts import STRETCH, column, container, push_button, row, with_properties

FORM_WIDTH = 22  # in heights of a line of text


class HandoutDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        title: str,
        accept: str,
        source: HandoutSource,
        choices: HandoutChoices,
        wait: Wait,
    ) -> None:
        super().__init__(parent, title, accept)
        self._source, self._wait = source, wait
        self._handouts: list[Handout] = []
        self._is_for_web = choices.as_web_page
        self._kinds = [kind for kind in HandoutKind if kind.is_deck or not self._is_for_web]
        dungeons, chosen = source.dungeons, source.chosen
        self.kind, self.which, self.paper = QComboBox(), QComboBox(), QComboBox()
        self.kind.addItems([tr(kind.value) for kind in self._kinds])
        self.kind.setCurrentText(tr(choices.kind.value))
        several = tr("The {count:,} chosen", count=len(chosen))
        self.which.addItem(several if chosen[1:] else tr("Dungeon {number}", number=chosen[0]))
        if len(dungeons) > len(chosen):
            self.which.addItem(tr("All {count:,}", count=len(dungeons)))
            self.which.setCurrentIndex(choices.all_dungeons)
        self.paper.addItems(list(PAPERS))
        self.paper.setCurrentText(choices.paper)
        self.title = QLineEdit(choices.title)
        self.distances = with_properties(QCheckBox(tr("&Minutes from S")), checked=choices.distances)
        self.as_slides = with_properties(QCheckBox(tr("16:9, for a &screen")), checked=choices.as_slides)
        self.max_pages = QSpinBox(minimum=3, maximum=MAX_PAGES, value=choices.max_pages)
        self.per_student = QSpinBox(maximum=len(dungeons), value=choices.per_student)
        self.per_student.setSpecialValueText(tr("All dungeons"))
        self._sampling = Label(
            tr("The most pages for a dungeon. A longer search is sampled evenly."), "quiet", wrap=True
        )
        self._sharing = Label(
            tr("How many dungeons each student gets. Each share begins on a new page."), "quiet", wrap=True
        )
        self.page, self.count, self.preview = QSpinBox(minimum=1), Label(), Preview()
        self._previous = push_button(tr("Pre&vious"), self.page.stepDown)
        self._next = push_button(tr("&Next"), self.page.stepUp)
        self._lay_out()
        for box in self.kind, self.which, self.paper:
            box.currentIndexChanged.connect(self._rebuild)
        for number in self.max_pages, self.per_student:
            number.setKeyboardTracking(False)
            number.valueChanged.connect(self._rebuild)
        connect_all([self.distances.toggled, self.as_slides.toggled], self._rebuild)
        connect_all([self.title.textChanged, self.page.valueChanged], self._show_page)
        self._rebuild()

    @property
    def choices(self) -> HandoutChoices:
        return HandoutChoices(
            paper=self.paper.currentText(),
            kind=self._kinds[self.kind.currentIndex()],
            all_dungeons=self.which.currentIndex() == self.which.count() - 1,
            distances=self.distances.isChecked(),
            max_pages=self.max_pages.value(),
            per_student=self.per_student.value(),
            as_slides=self.as_slides.isChecked(),
            as_web_page=self._is_for_web,
            title=self.title.text().strip(),
        )

    @property
    def handouts(self) -> list[Handout]:
        """The handouts that the preview shows. Raises Cancelled if none could be made."""
        if not self._handouts:
            raise Cancelled
        return [replace(each, title=self.choices.title or each.title) for each in self._handouts]

    def _lay_out(self) -> None:
        self._form = form = QFormLayout()
        form.setContentsMargins(0, 0, 0, 0)
        form.addRow(tr("&Kind:"), self.kind)
        form.addRow(tr("&Dungeons:"), self.which)
        form.addRow(tr("&Title:"), self.title)
        form.addRow(tr("&Paper:"), self.paper)
        form.addRow("", self.as_slides)
        form.addRow(tr("&Limit:"), self.max_pages)
        form.addRow("", self._sampling)
        form.addRow(tr("P&er student:"), self.per_student)
        form.addRow("", self._sharing)
        form.addRow("", self.distances)
        side = container(column(form, STRETCH))
        side.setFixedWidth(FORM_WIDTH * self.fontMetrics().height())
        self.page.setAccessibleName(tr("Page"))
        pager = row(self.count, STRETCH, self._previous, self.page, self._next)
        self.set_body(row(side, column(self.preview, pager), spacing=16))
        self.resize(self.sizeHint())  # Qt would keep it to two thirds of the screen

    def _show_fields_for(self, choices: HandoutChoices) -> None:
        is_deck = choices.kind.is_deck
        self._form.setRowVisible(self.paper, not self._is_for_web)
        self._form.setRowVisible(self.as_slides, is_deck and not self._is_for_web)
        for field in self.max_pages, self._sampling:
            self._form.setRowVisible(field, is_deck)
        for field in self.per_student, self._sharing:
            self._form.setRowVisible(field, not is_deck and len(self._source.dungeons) > 1)
        self._form.setRowVisible(self.distances, choices.kind.has_answers)
        self.paper.setEnabled(not (is_deck and choices.as_slides))

    def _rebuild(self) -> None:
        self._show_fields_for(self.choices)
        self._handouts = []
        try:
            self._handouts = self._wait(tr("Solving…"), partial(self._source.handouts, self.choices))
        except HandoutError as error:
            self.preview.show_problem(str(error))
        except Cancelled:
            self.preview.show_problem(tr("Solving was cancelled."))
        count = sum(len(each.pages) for each in self._handouts)
        self.count.setText(tr_count("{count} page", "{count} pages", count) if count else "")
        self.title.setPlaceholderText(self._handouts[0].title if count else "")
        self.accept_button.setEnabled(count > 0)
        self.page.setEnabled(count > 1)
        with QSignalBlocker(self.page):
            self.page.setMaximum(max(count, 1))
        self._show_page()

    def _show_page(self) -> None:
        self._previous.setEnabled(self.page.value() > 1)
        self._next.setEnabled(self.page.value() < self.page.maximum())
        if self._handouts:
            self.preview.show_image(joined(self.handouts).image(self.page.value() - 1, 2))
