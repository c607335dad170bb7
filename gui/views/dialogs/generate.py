"""The dialog that chooses a generator and its options, and previews the first dungeon."""

import secrets

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QComboBox, QFormLayout, QSpinBox, QWidget

from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.generators.catalog import KINDS, PITFALLS_SUMMARY, generate
from dungeon_studio.core.generators.pitfalls import pitfalls
from dungeon_studio.core.limits import MAX_CELLS, MAX_DUNGEONS
from dungeon_studio.core.progress import Progress, sub_progress
from dungeon_studio.core.search.analysis import Analysis, analyse
from dungeon_studio.core.search.solution import answer_line
from dungeon_studio.core.translation import tr, tr_count
from dungeon_studio.gui.drawing.text import system_font_size
from dungeon_studio.gui.state.jobs import Job, LatestJob, Task
from dungeon_studio.gui.state.scene import Scene
from dungeon_studio.gui.state.signals import connect_all
from dungeon_studio.gui.views.dialogs.size import SizeFields
from dungeon_studio.gui.widgets.dialog import Dialog
from dungeon_studio.gui.widgets.labels import Label
from dungeon_studio.gui.widgets.layouts import STRETCH, column, container, push_button, row, with_properties
from dungeon_studio.gui.widgets.preview import DungeonPreview

FIRST_SHAPE = (3, 15, 15)
SEEDS = 1_000_000
TYPING_MS = 80
CONTROLS_WIDTH = 26  # times the font's size


class GenerateDialog(Dialog):
    """The options for generating dungeons, beside a preview of the first one that they give."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("Generate Dungeons"), tr("Add"))
        self._owner = parent  # of the preview's job, which may outlive the dialog
        self.kind = with_properties(QComboBox(), accessibleName=tr("Kind"))
        for name, kind in KINDS.items():
            self.kind.addItem(tr(kind.label), name)
        self.kind.addItem(tr("Pitfalls"), None)
        self.fields = SizeFields(FIRST_SHAPE)
        self.seed = QSpinBox(maximum=2**31 - 1, value=secrets.randbelow(SEEDS))
        self.seed.setAccessibleName(tr("Seed"))
        self.amount = QSpinBox(maximum=100, singleStep=5, suffix=" %")
        self.ends = with_properties(QComboBox(), accessibleName=tr("S and E"))
        self.ends.addItem(tr("Far, so that walls matter"), "far")
        self.ends.addItem(tr("In opposite corners"), "corners")
        self.minutes = with_properties(QSpinBox(maximum=MAX_CELLS - 1), specialValueText=tr("Any"))
        self.minutes.setAccessibleName(tr("Minutes"))
        self.minutes.setToolTip(tr("Spread the answers evenly over a range, as for an exam."))
        self.most_minutes = with_properties(QSpinBox(maximum=MAX_CELLS - 1), enabled=False)
        self.most_minutes.setAccessibleName(tr("Most minutes"))
        self.minutes.valueChanged.connect(self._on_minutes_changed)
        self._range = container(row(self.minutes, Label("–"), self.most_minutes, STRETCH, spacing=4))
        self.count = QSpinBox(minimum=1, maximum=MAX_DUNGEONS)
        self.count.setAccessibleName(tr("Count"))
        self.preview, self.outcome = DungeonPreview(tr("Preview")), Label(wrap=True)
        self.first: Analysis | None = None
        """The first dungeon that the fields describe, once it is made."""
        self._summary, self._amount_label = Label(name="quiet", wrap=True), Label()
        self._summary.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._summary.setFixedHeight(self.fontMetrics().lineSpacing() * 2)
        self._form = QFormLayout(verticalSpacing=6)
        another = push_button(tr("A&nother"), lambda: self.seed.setValue(secrets.randbelow(SEEDS)))
        self._form.addRow(tr("Seed"), row(self.seed, another))
        self._form.addRow(self._amount_label, self.amount)
        self._form.addRow(tr("Minutes"), self._range)
        self._form.addRow(tr("S and E"), self.ends)
        self._form.addRow(tr("Count"), self.count)
        self._settings = container(column(self.fields, self._form, spacing=12))
        controls = container(column(self.kind, self._summary, self._settings, STRETCH))
        controls.setFixedWidth(system_font_size() * CONTROLS_WIDTH)
        self.outcome.setMinimumHeight(self.fontMetrics().lineSpacing() * 2)
        result = column(self.preview, self.outcome)
        result.setStretch(0, 1)
        self.set_body(row(controls, result, spacing=16))
        self.resize(self.sizeHint())  # Qt would keep it to two thirds of the screen
        self._job = LatestJob(self._owner)
        self._job.progressed.connect(self._on_progress)
        self._typing_timer = QTimer(self, singleShot=True, interval=TYPING_MS)
        self._typing_timer.timeout.connect(self._start_preview)
        self.kind.currentIndexChanged.connect(self._on_kind_changed)
        numbers = (
            box.valueChanged for box in (self.seed, self.amount, self.minutes, self.most_minutes, self.count)
        )
        connect_all([self.fields.changed, self.ends.currentIndexChanged, *numbers], self._on_request_changed)
        self.finished.connect(self._stop)
        self._on_kind_changed()

    def task(self) -> Task[list[Dungeon]]:
        """A task that makes the dungeons which the fields describe."""
        if (analysis := self.first) and self.kind.currentData() and self.count.value() == 1:
            return lambda _: [analysis.dungeon]
        return self._task_for(self.count.value())

    def _task_for(self, count: int) -> Task[list[Dungeon]]:
        if (name := self.kind.currentData()) is None:
            return lambda _: pitfalls()
        amount = self.amount.value() / 100 if KINDS[name].parameter else None
        shape, seed, ends = self.fields.shape, self.seed.value(), self.ends.currentData()
        minutes = range(self.minutes.value(), self.most_minutes.value() + 1) if self.minutes.value() else None
        return lambda progress: generate(name, shape, seed, count, amount, progress, ends, minutes)

    def _on_minutes_changed(self, least: int) -> None:
        """Let the range's upper end follow its lower one, until the user sets it."""
        follows = self.most_minutes.value() == self.most_minutes.minimum()
        self.most_minutes.setMinimum(least)
        self.most_minutes.setEnabled(least > 0)
        if follows:
            self.most_minutes.setValue(least)

    def _on_kind_changed(self) -> None:
        kind = KINDS.get(self.kind.currentData())
        self._summary.setText(tr(kind.summary if kind else PITFALLS_SUMMARY))
        self._settings.setVisible(kind is not None)
        self._form.setRowVisible(self._range, bool(kind and kind.takes_minutes))
        self._form.setRowVisible(self.amount, bool(kind and kind.parameter))
        if kind and kind.parameter:
            self._amount_label.setText(tr(kind.parameter.label))
            self.amount.setAccessibleName(tr(kind.parameter.label))
            self.amount.setValue(round(kind.parameter.default * 100))
        self._on_request_changed()

    def _on_request_changed(self) -> None:
        kind = KINDS.get(self.kind.currentData())
        self._form.setRowVisible(self.ends, bool(kind and kind.takes_ends and not self.minutes.value()))
        self.first = None
        self.accept_button.setEnabled(True)
        self._stop()
        self._typing_timer.start()

    def _start_preview(self) -> None:
        make = self._task_for(1)

        def analyse_first(progress: Progress) -> Analysis:
            return analyse(make(sub_progress(progress, 0, 0.8))[0], sub_progress(progress, 0.8, 1))

        self._job.start(analyse_first, self._on_preview_made)

    def _on_progress(self, fraction: float) -> None:
        self.outcome.setText(tr("Generating… {done:.0%}", done=fraction))
        self.preview.show_scene(None)

    def _on_preview_made(self, job: Job[Analysis]) -> None:
        try:
            self.first = job.take_result()
            self.outcome.setText(self._caption(answer_line(self.first.minutes)))
        except ValueError as error:
            self.outcome.setText(tr("Not possible: {cause}.", cause=error))
            self.accept_button.setEnabled(False)
        self.preview.show_scene(Scene(self.first.dungeon, analysis=self.first) if self.first else None)

    def _caption(self, answer: str) -> str:
        if (count := self.count.value() if self.kind.currentData() else len(pitfalls())) == 1:
            return answer
        shown = tr_count("The first of {count} dungeon:", "The first of {count} dungeons:", count)
        if self.minutes.value() and self.most_minutes.value() > self.minutes.value():
            shown = tr("For example:")
        return f"{shown} {answer}"

    def _stop(self) -> None:
        self._typing_timer.stop()
        self._job.cancel()
