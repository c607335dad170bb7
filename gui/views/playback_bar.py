"""The bar at the bottom of the window: the answer, the playback controls, and a line of narration."""

from collections.abc import Mapping

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QToolButton, QWidget

from dungeon_studio.core.search import narration
from dungeon_studio.core.search.replay import Phase
from dungeon_studio.core.search.solution import answer_line, missing_sentence
from dungeon_studio.core.translation import tr
from dungeon_studio.gui.drawing.text import system_font_size
from dungeon_studio.gui.state.editor import Editor
from dungeon_studio.gui.state.scene_model import SceneModel
from dungeon_studio.gui.state.signals import connect_all
from dungeon_studio.gui.widgets.idle import IdleCall
from dungeon_studio.gui.widgets.labels import ElidedLabel, Label, ShrinkingLabel
from dungeon_studio.gui.widgets.layouts import column, fit_by_steps, row, show_labels, tool_button
from dungeon_studio.gui.widgets.player_controls import PlayerControls
from dungeon_studio.gui.widgets.style import ICON_SIDE

LARGE_STYLE = """
#verdict {{ font-size: {verdict:.0f}px; }}
#clock, #sentence {{ font-size: {sentence:.0f}px; color: palette(window-text); }}
QComboBox {{ font-size: {small:.0f}px; }}
"""
MIN_TEXT_WIDTH = 64  # of the answer and the sentence, times the font's size


class PlaybackBar(QWidget):
    """One line with Play, the answer and a sentence. On a projector the sentence has a line of its own."""

    def __init__(
        self, model: SceneModel, editor: Editor, actions: Mapping[str, QAction], modes: list[QAction]
    ) -> None:
        """`modes` are the actions that get a button at the right end."""
        super().__init__()
        self._document, self._options, self._gate = model.document, model.options, model.gate
        self._playback, self._position, self._editor = model.playback, model.route_position, editor
        self.verdict, self.clock = Label(name="verdict"), ElidedLabel("clock")
        self.sentence = ShrinkingLabel("sentence")
        self._model = model
        self.verdict.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.verdict.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.clock.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.controls = PlayerControls(model.playback, actions, self.clock)
        self.controls.scrubber.setMaximumWidth(system_font_size() * 12)
        self._buttons = list(map(tool_button, modes))
        self._line = row(
            self.controls, self.verdict, self.sentence, row(*self._buttons, spacing=2), spacing=12
        )
        self._line.setStretchFactor(self.sentence, 1)
        self._line.insertWidget(3, gap := QWidget(), stretch=1)
        model.options.presenting.changed.connect(lambda: gap.setVisible(model.options.presenting.value))
        gap.hide()
        self._lines = column(self._line, spacing=0)
        self._lines.setContentsMargins(4, 0, 4, 0)
        self.setLayout(self._lines)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setMinimumWidth(1)  # the layout may ask for more than half of a small screen has
        model.connect(self._show_verdict)  # at once, so that it is never that of another dungeon
        narrate = IdleCall(self, self._narrate).request
        model.connect(narrate)
        connect_all([editor.gesture_ended, editor.mode_changed], narrate)
        connect_all([model.options.text_scale.changed, model.options.presenting.changed], self._scale_text)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._label_buttons()

    def _label_buttons(self) -> None:
        """Show the buttons' labels if that leaves room for a sentence."""

        def arrange(savings: int) -> None:
            show_labels(self._buttons, shown=savings == 0 and not self._options.is_large)

        def width() -> int:
            return (
                sum(each.sizeHint().width() for each in self._buttons) + MIN_TEXT_WIDTH * system_font_size()
            )

        fit_by_steps(self, 1, arrange, width)

    def _show_verdict(self) -> None:
        self.controls.steppers.setVisible(self._playback.moment is not None)
        self.verdict.setText(self._verdict())
        self.verdict.setEnabled(self._model.solution is not None and not self._gate.is_overdue)

    def _narrate(self) -> None:
        """Set the clock and the sentence."""
        options, playback = self._options, self._playback
        timeline, position, moment = playback.timeline, playback.position, playback.moment
        minutes = (
            0 if moment is None else timeline.last_minute if timeline and moment.has_answer else moment.minute
        )
        most = max(minutes, 99)
        widest = tr("minute {minute:,} of {last:,}", minute=most, last=most)
        widest = widest if moment and moment.has_answer else tr("minute {minute:,}", minute=most)
        self.clock.setFixedWidth(self.clock.fontMetrics().horizontalAdvance(widest) + 2)
        if timeline and moment:
            step = narration.sentence(timeline, position, options.index_base)
            is_walking = moment.phase is Phase.WALK and position < timeline.last
            self.clock.setText(narration.clock(timeline, moment))
            if options.presenting.value and not moment.has_answer:  # a click is then taken as its answer
                asked = narration.question(timeline, moment, options.index_base)
                step = " ".join([step, asked, tr("Click them.")])
            self.sentence.setText(self._about_stretch() if is_walking else step)
        else:
            self.clock.setText("")
            self.sentence.setText(self._when_stopped())

    def _verdict(self) -> str:
        """The answer as a judge expects it, such as "Trapped!", or why there is none yet."""
        dungeon, gate = self._document.dungeon, self._gate
        if dungeon is None:
            return ""
        if gate.is_overdue:
            return tr("Solving…")
        if (solution := self._model.solution) is None:
            return missing_sentence(dungeon) or ("" if self._playback.moment else tr("Not solved yet"))
        if old := self._model.baseline.value:
            return narration.answer_beside_old(solution.minutes, old.minutes)
        return answer_line(solution.minutes)

    def _when_stopped(self) -> str:
        dungeon, gate = self._document.dungeon, self._gate
        if dungeon is None or gate.is_overdue or self._editor.gesture:
            return ""
        if self._editor.mode:
            return (self._position.has_stepped and self._about_stretch()) or self._editor.mode.prompt()
        if dungeon.missing:
            return tr("Choose Start or Exit, and click a cell.")
        if (solution := gate.solution) is None:
            return tr("Press F5 to solve, or Space to watch the search.")
        if self._position.has_stepped:
            return self._about_stretch()
        foresight = self._model.foresight
        sentences = [foresight.answer_before]
        if solution.route is None:
            sentences.append(narration.summary(solution))
        elif routes := foresight.routes:
            sentences.append(narration.count_sentence(routes.count))
            sentences += [tr("Press the N key to follow it.")] * (len(solution.route.stretches) > 1)
        return " ".join(sentences).strip()

    def _about_stretch(self) -> str:
        """A sentence on the route's current stay on a level."""
        route, stretch = self._position.route, self._position.stretch
        if route is None or stretch is None:
            return ""
        part = tr("Part {number:,} of {count:,}:", number=stretch + 1, count=len(route.stretches))
        return f"{part} {narration.stretch_sentence(route, stretch, self._options.index_base)}"

    def _scale_text(self) -> None:
        """Enlarge the text and the icons for a projector, or give them their usual sizes again."""
        scale = self._options.text_scale.value
        ratios = {"verdict": 1.5, "sentence": 1.3, "small": 0.8}
        font_size = system_font_size() * scale
        style = LARGE_STYLE.format(**{name: ratio * font_size for name, ratio in ratios.items()})
        self.setStyleSheet(style if scale > 1 else "")
        if self._options.presenting.value:
            self._lines.addWidget(self.sentence)
        else:
            self._line.insertWidget(2, self.sentence, stretch=1)
        for button in self.findChildren(QToolButton):
            button.setIconSize(QSize(16, 16) * scale if scale > 1 else QSize(ICON_SIDE, ICON_SIDE))
        self._label_buttons()
