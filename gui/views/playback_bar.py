"""The verdict, the playback controls, and the search in words."""

from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QMouseEvent
from PySide6.QtWidgets import QComboBox, QSizePolicy, QSlider, QStyle, QWidget

from dungeon_studio.core.search import narration
from dungeon_studio.gui.state.playback import SPEEDS
from dungeon_studio.gui.state.workspace import Workspace
from dungeon_studio.gui.widgets.labels import ElidedLabel, Label
from dungeon_studio.gui.widgets.layouts import column, row, tool_button, with_properties

QUEUE_SHOWN = 12
WIDE_SCREEN = 1200


class Scrubber(QSlider):
    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Jump to the pointer, where a slider would take a page's step."""
        self.setValue(
            QStyle.sliderValueFromPosition(
                0, self.maximum(), int(event.position().x()) - 7, self.width() - 14
            )
        )
        super().mousePressEvent(event)


class PlaybackBar(QWidget):
    def __init__(self, work: Workspace, actions: Mapping[str, QAction]) -> None:
        super().__init__()
        self._work = work
        self.verdict, self.clock = Label(name="verdict"), ElidedLabel("clock")
        self.sentence, self.queue = ElidedLabel("sentence"), ElidedLabel("queue")
        self.verdict.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.verdict.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.clock.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.scrubber = with_properties(
            Scrubber(Qt.Orientation.Horizontal), focusPolicy=Qt.FocusPolicy.TabFocus
        )
        self.scrubber.setMinimumWidth(70)
        self.scrubber.setAccessibleName("Playback position")
        self.scrubber.valueChanged.connect(work.playback.seek)
        self.speed = with_properties(
            QComboBox(), focusPolicy=Qt.FocusPolicy.TabFocus, toolTip="Speed (− and +)"
        )
        self.speed.setAccessibleName("Playback speed")
        self.speed.addItems([f"{speed:g}×" if speed >= 1 else f"1/{1 / speed:g}×" for speed in SPEEDS])
        self.speed.activated.connect(lambda index: work.options.set("speed", SPEEDS[index]))
        buttons = row(
            *(tool_button(actions[name]) for name in ("first", "back", "play", "forward", "last")), spacing=0
        )
        modes = row(
            *(tool_button(actions[name]) for name in ("by_dequeue", "distances", "present")), spacing=2
        )
        controls = row(self.verdict, buttons, self.scrubber, self.clock, self.speed, modes, spacing=12)
        controls.setStretchFactor(self.scrubber, 1)
        layout = column(controls, self.sentence, self.queue, spacing=1)
        layout.setContentsMargins(10, 2, 6, 2)
        self.setLayout(layout)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setMinimumWidth(820)  # until it is first shown, the layout asks for more than a small screen has
        work.changed.connect(self._refresh)
        work.editor.ended.connect(self._refresh)

    def _refresh(self) -> None:
        work, choices = self._work, self._work.options.now
        timeline, position, moment = work.playback.timeline, work.playback.position, work.playback.moment
        self._set_lettering(
            ("huge" if self.screen().size().width() >= WIDE_SCREEN else "large") if choices.presenting else ""
        )
        self.verdict.setText(work.verdict())
        self.verdict.setEnabled(timeline is not None and not work.solver.is_overdue)
        self.speed.setCurrentIndex(SPEEDS.index(choices.speed))
        longest = (
            f"minute {timeline.last_minute:,} of {timeline.last_minute:,}" if timeline and moment else ""
        )
        self.clock.setFixedWidth(
            self.clock.fontMetrics().horizontalAdvance(max(longest, "minute 99 of 99", key=len)) + 2
        )
        self.scrubber.setEnabled(timeline is not None)
        self.scrubber.blockSignals(True)
        self.scrubber.setMaximum(timeline.last if timeline else 0)
        self.scrubber.setValue(self.scrubber.maximum() if position is None else position)
        self.scrubber.blockSignals(False)
        self.queue.setVisible(choices.by_dequeue)
        if timeline and moment and position is not None:
            self.clock.setText(narration.clock(timeline, moment))
            self.sentence.setText(narration.sentence(timeline, position, choices.index_base))
            queue = choices.by_dequeue and moment.traced_from is None
            self.queue.setText(
                narration.queue_text(timeline, moment, choices.index_base, QUEUE_SHOWN) if queue else ""
            )
        else:
            self.clock.setText("")
            self.sentence.setText(self._when_stopped())
            self.queue.setText("")

    def _when_stopped(self) -> str:
        dungeon, solver = self._work.document.dungeon, self._work.solver
        if dungeon is None or solver.is_overdue or self._work.editor.gesture:
            return ""
        if dungeon.missing:
            return "Choose Start or Exit, and click a cell."
        if solver.analysis is None:
            return "Press F5 to solve, or Space to watch the search."
        return narration.summary(solver.analysis)

    def _set_lettering(self, lettering: str) -> None:
        for label in (self.verdict, self.clock, self.sentence, self.queue):
            if label.property("lettering") != lettering:
                label.setProperty("lettering", lettering)
                label.style().unpolish(label)
                label.style().polish(label)
                label.updateGeometry()
