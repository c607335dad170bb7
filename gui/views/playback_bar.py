"""The verdict, the playback controls, and the search in words."""

from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QMouseEvent
from PySide6.QtWidgets import QComboBox, QSizePolicy, QSlider, QStyle, QWidget

from dungeon_studio.core.search import narration
from dungeon_studio.core.search.solution import answer_line, missing_sentence
from dungeon_studio.core.translation import tr
from dungeon_studio.gui.state.editor import Editor
from dungeon_studio.gui.state.playback import SPEEDS
from dungeon_studio.gui.state.scene_model import SceneModel
from dungeon_studio.gui.widgets.labels import ElidedLabel, Label
from dungeon_studio.gui.widgets.layouts import button_row, column, row, with_properties

QUEUE_SHOWN = 12
WIDE_SCREEN = 1200


class Scrubber(QSlider):
    """A slider that jumps to a click, where Qt's would take a page's step."""

    def mousePressEvent(self, event: QMouseEvent) -> None:
        x = int(event.position().x()) - 7  # half the handle
        self.setSliderPosition(QStyle.sliderValueFromPosition(0, self.maximum(), x, self.width() - 14))
        super().mousePressEvent(event)


class PlaybackBar(QWidget):
    def __init__(self, model: SceneModel, editor: Editor, actions: Mapping[str, QAction]) -> None:
        super().__init__()
        self._document, self._options, self._solver = model.document, model.options, model.solver
        self._playback, self._position, self._editor = model.playback, model.position, editor
        self.verdict, self.clock = Label(name="verdict"), ElidedLabel("clock")
        self.sentence, self.queue = ElidedLabel("sentence"), ElidedLabel("queue")
        self.verdict.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.verdict.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.clock.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.scrubber, self.speed = Scrubber(Qt.Orientation.Horizontal), QComboBox()
        with_properties(self.scrubber, focusPolicy=Qt.FocusPolicy.TabFocus, minimumWidth=70)
        self.scrubber.setAccessibleName(tr("Playback position"))
        self.scrubber.actionTriggered.connect(lambda _: model.playback.seek(self.scrubber.sliderPosition()))
        with_properties(self.speed, focusPolicy=Qt.FocusPolicy.TabFocus, toolTip=tr("Speed (− and +)"))
        self.speed.setAccessibleName(tr("Playback speed"))
        self.speed.addItems([f"{speed:g}×" if speed >= 1 else f"1/{1 / speed:g}×" for speed in SPEEDS])
        self.speed.activated.connect(lambda index: model.options.speed.set(SPEEDS[index]))
        buttons = button_row(actions, "first", "back", "play", "forward", "last")
        modes = button_row(actions, "by_dequeue", "distances", "present")
        controls = row(self.verdict, buttons, self.scrubber, self.clock, self.speed, modes, spacing=12)
        controls.setStretchFactor(self.scrubber, 1)
        layout = column(controls, self.sentence, self.queue, spacing=1)
        layout.setContentsMargins(10, 0, 4, 0)
        self.setLayout(layout)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setMinimumWidth(800)  # until it is first shown, the layout asks for more than a small screen has
        model.connect(self._refresh)
        editor.gesture_ended.connect(self._refresh)

    def _refresh(self) -> None:
        options, playback = self._options, self._playback
        timeline, position, moment = playback.timeline, playback.position, playback.moment
        size = "huge" if self.screen().size().width() >= WIDE_SCREEN else "large"
        self._set_text_size(size if options.presenting.value else "")
        self.verdict.setText(self._verdict())
        self.verdict.setEnabled(timeline is not None and not self._solver.is_overdue)
        self.speed.setCurrentIndex(SPEEDS.index(options.speed.value))
        most = max(timeline.last_minute if timeline and moment else 0, 99)
        widest = tr("minute {minute:,} of {last:,}", minute=most, last=most)
        self.clock.setFixedWidth(self.clock.fontMetrics().horizontalAdvance(widest) + 2)
        self.scrubber.setEnabled(timeline is not None)
        self.scrubber.setMaximum(timeline.last if timeline else 0)
        self.scrubber.setValue(self.scrubber.maximum() if position is None else position)
        self.queue.setVisible(options.by_dequeue.value)
        if timeline and moment and position is not None:
            self.clock.setText(narration.clock(timeline, moment))
            self.sentence.setText(narration.sentence(timeline, position, options.index_base))
            queue = options.by_dequeue.value and moment.traced_from is None
            self.queue.setText(
                narration.queue_text(timeline, moment, options.index_base, QUEUE_SHOWN) if queue else ""
            )
        else:
            self.clock.setText("")
            self.sentence.setText(self._when_stopped())
            self.queue.setText("")

    def _verdict(self) -> str:
        """The judge's line, or why there is none."""
        dungeon, solver = self._document.dungeon, self._solver
        if dungeon is None:
            return ""
        if solver.is_overdue:
            return tr("Solving…")
        if solver.analysis is None:
            return missing_sentence(dungeon) or tr("Not solved yet")
        return answer_line(solver.analysis.minutes)

    def _when_stopped(self) -> str:
        dungeon, solver = self._document.dungeon, self._solver
        if dungeon is None or solver.is_overdue or self._editor.gesture:
            return ""
        if dungeon.missing:
            return tr("Choose Start or Exit, and click a cell.")
        if solver.analysis is None:
            return tr("Press F5 to solve, or Space to watch the search.")
        route, stretch = self._position.route, self._position.stretch
        if route is None or stretch is None or len(route.stretches) == 1:
            return narration.summary(solver.analysis)
        first, last = route.stretches[stretch].tolist()
        where = tr(
            "Stretch {number:,} of {count:,} is on level {level}, from minute {first:,} to {last:,}.",
            number=stretch + 1,
            count=len(route.stretches),
            level=route.cell(first)[0] + self._options.index_base,
            first=first,
            last=last,
        )
        return " ".join([narration.summary(solver.analysis), where, tr("N and Shift+N follow the route.")])

    def _set_text_size(self, size: str) -> None:
        for label in (self.verdict, self.clock, self.sentence, self.queue):
            if label.property("text_size") != size:
                label.setProperty("text_size", size)
                label.style().unpolish(label)
                label.style().polish(label)
                label.updateGeometry()
