"""The verdict, the playback controls, and the search in words."""

from collections.abc import Mapping

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QPainter, QPaintEvent
from PySide6.QtWidgets import QComboBox, QSizePolicy, QToolButton, QWidget

from dungeon_studio.core.search import narration
from dungeon_studio.core.search.solution import answer_line, missing_sentence
from dungeon_studio.core.translation import tr
from dungeon_studio.gui.drawing.text import elided, font, text_size
from dungeon_studio.gui.state.editor import Editor
from dungeon_studio.gui.state.playback import SPEEDS
from dungeon_studio.gui.state.scene_model import SceneModel
from dungeon_studio.gui.widgets.labels import ElidedLabel, Label
from dungeon_studio.gui.widgets.layouts import button_row, column, row, with_properties
from dungeon_studio.gui.widgets.scale import screen_scale
from dungeon_studio.gui.widgets.scrubber import Scrubber
from dungeon_studio.gui.widgets.style import ICON_SIDE

PRESENTING_STYLE = """
#verdict {{ font-size: {verdict:.0f}px; min-width: {verdict_width:.0f}px; }}
#clock, #sentence {{ font-size: {text:.0f}px; color: palette(window-text); }}
QComboBox {{ font-size: {small:.0f}px; }}
"""
SMALLEST_SENTENCE = 12  # pixels


class Sentence(ElidedLabel):
    """A label whose text gets smaller before it is cut short."""

    def paintEvent(self, event: QPaintEvent) -> None:
        area, pixels = self.contentsRect(), self.fontInfo().pixelSize()
        while pixels > SMALLEST_SENTENCE and text_size(self.text(), pixels)[0] >= area.width():
            pixels -= 1
        with QPainter(self) as painter:
            painter.setFont(font(pixels))
            painter.drawText(area, self.alignment(), elided(self.text(), pixels, area.width()))


class PlaybackBar(QWidget):
    def __init__(self, model: SceneModel, editor: Editor, actions: Mapping[str, QAction]) -> None:
        super().__init__()
        self._document, self._options, self._solver = model.document, model.options, model.solver
        self._playback, self._position, self._editor = model.playback, model.position, editor
        self.verdict, self.clock = Label(name="verdict"), ElidedLabel("clock")
        self.sentence = Sentence("sentence")
        self._model, self._scale = model, 0.0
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
        layout = column(controls, self.sentence, spacing=1)
        layout.setContentsMargins(10, 0, 4, 0)
        self.setLayout(layout)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setMinimumWidth(790)  # the layout may ask for more than a projector of 800×600 has
        model.connect(self._refresh)
        editor.gesture_ended.connect(self._refresh)

    def _refresh(self) -> None:
        options, playback = self._options, self._playback
        timeline, position, moment = playback.timeline, playback.position, playback.moment
        self._set_scale(screen_scale(self) if options.presenting.value else 0)
        self.verdict.setText(self._verdict())
        self.verdict.setEnabled(self._model.solution is not None and not self._solver.is_overdue)
        self.speed.setCurrentIndex(SPEEDS.index(options.speed.value))
        minutes = (
            0 if moment is None else timeline.last_minute if timeline and moment.has_answer else moment.minute
        )
        most = max(minutes, 99)
        widest = tr("minute {minute:,} of {last:,}", minute=most, last=most)
        self.clock.setFixedWidth(self.clock.fontMetrics().horizontalAdvance(widest) + 2)
        self.scrubber.setEnabled(timeline is not None)
        self.scrubber.setMaximum(playback.length if timeline else 0)
        self.scrubber.setValue(playback.furthest if position is None else position)
        if timeline and moment and position is not None:
            step = narration.sentence(timeline, position, options.index_base)
            where = narration.other_levels(timeline, moment, self._document.level, options.index_base)
            self.clock.setText(narration.clock(timeline, moment))
            self.sentence.setText(f"{step} {where}".strip())
        else:
            self.clock.setText("")
            self.sentence.setText(self._when_stopped())

    def _verdict(self) -> str:
        """The judge's line, or why there is none."""
        dungeon, solver = self._document.dungeon, self._solver
        if dungeon is None:
            return ""
        if solver.is_overdue:
            return tr("Solving…")
        if (solution := self._model.solution) is None:
            return missing_sentence(dungeon) or (
                tr("Searching…") if self._playback.moment else tr("Not solved yet")
            )
        if old := self._model.what_ifs.old:
            return narration.comparison(solution.minutes, old.minutes)
        return answer_line(solution.minutes)

    def _when_stopped(self) -> str:
        dungeon, solver = self._document.dungeon, self._solver
        if dungeon is None or solver.is_overdue or self._editor.gesture:
            return ""
        if self._options.presenting.value:
            return self._when_presenting()
        if dungeon.missing:
            return tr("Choose Start or Exit, and click a cell.")
        if solver.analysis is None or self._playback.hides_answer:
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

    def _when_presenting(self) -> str:
        if (solution := self._model.solution) is None:
            return (
                "" if self._document.current.missing else tr("Can you get from S to E? In how many minutes?")
            )
        if solution.trap and self._options.explain_trapped.value:
            return narration.summary(solution)
        return tr("What if a wall were changed, or S or E moved? Click or drag to see.")

    def _set_scale(self, scale: float) -> None:
        """Size the bar for a presentation; or, with 0, for the window."""
        if scale != self._scale:
            self._scale = scale
            sizes = {"verdict": 32, "verdict_width": 460, "text": 28, "small": 16}
            style = PRESENTING_STYLE.format(**{name: size * scale for name, size in sizes.items()})
            self.setStyleSheet(style if scale else "")
            for button in self.findChildren(QToolButton):
                button.setIconSize(QSize(26, 26) * scale if scale else QSize(ICON_SIDE, ICON_SIDE))
