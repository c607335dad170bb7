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
from dungeon_studio.gui.widgets.layouts import column, row, tool_button
from dungeon_studio.gui.widgets.player_controls import PlayerControls
from dungeon_studio.gui.widgets.style import ICON_SIDE

LARGE_STYLE = """
#verdict {{ font-size: {verdict:.0f}px; min-width: {verdict_width:.0f}px; }}
#clock, #sentence {{ font-size: {sentence:.0f}px; color: palette(window-text); }}
QComboBox {{ font-size: {small:.0f}px; }}
"""
MIN_SLIDER_WIDTH = 160


class PlaybackBar(QWidget):
    """The bar that shows the answer, the playback controls and a sentence about the present step."""

    def __init__(self, model: SceneModel, editor: Editor, actions: Mapping[str, QAction]) -> None:
        super().__init__()
        self._document, self._options, self._gate = model.document, model.options, model.gate
        self._playback, self._position, self._editor = model.playback, model.position, editor
        self.verdict, self.clock = Label(name="verdict"), ElidedLabel("clock")
        self.sentence = ShrinkingLabel("sentence")
        self._model = model
        self.verdict.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.verdict.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.clock.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.controls = PlayerControls(model.playback, actions, self.clock)
        names = "by_dequeue", "distances", "try_it", "present"
        self._buttons = [tool_button(actions[name]) for name in names if name in actions]
        modes = row(*self._buttons, spacing=2)
        controls = row(self.verdict, self.controls, modes, spacing=12)
        controls.setStretchFactor(self.controls, 1)
        layout = column(controls, self.sentence, spacing=1)
        layout.setContentsMargins(10, 0, 4, 0)
        self.setLayout(layout)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setMinimumWidth(790)  # the layout may ask for more than a projector of 800×600 has
        model.connect(self._show_verdict)  # at once, so that it is never that of another dungeon
        narrate = IdleCall(self, self._narrate).request
        model.connect(narrate)
        connect_all([editor.gesture_ended, editor.mode_changed], narrate)
        model.options.text_scale.changed.connect(self._scale_text)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._label_buttons()

    def _label_buttons(self) -> None:
        """Show the buttons' labels, unless that crowds the slider or the text is enlarged for presenting."""
        style, bar = Qt.ToolButtonStyle, self.controls
        for button in self._buttons:
            button.setToolButtonStyle(style.ToolButtonTextBesideIcon)
        parts = self.verdict, bar, *self._buttons
        slack = (
            self.width() - sum(each.sizeHint().width() for each in parts) + bar.scrubber.sizeHint().width()
        )
        if slack < MIN_SLIDER_WIDTH or self._options.text_scale.value > 1:
            for button in self._buttons:
                button.setToolButtonStyle(style.ToolButtonIconOnly)

    def _show_verdict(self) -> None:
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
        self.clock.setFixedWidth(self.clock.fontMetrics().horizontalAdvance(widest) + 2)
        if timeline and moment:
            step = narration.sentence(timeline, position, options.index_base)
            where = narration.other_levels(timeline, moment, self._document.level, options.index_base)
            if moment.phase is Phase.WALK and position < timeline.last:
                where = self._about_stretch() or where
            self.clock.setText(narration.clock(timeline, moment))
            self.sentence.setText(f"{step} {where}".strip())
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
            return missing_sentence(dungeon) or (
                tr("Searching…") if self._playback.moment else tr("Not solved yet")
            )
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
        if about_stretch := self._about_stretch():
            return " ".join([about_stretch, tr("Press the N key to follow it.")])
        return narration.summary(solution)

    def _about_stretch(self) -> str:
        """A sentence on the route's current stay on a level; empty unless the route changes level."""
        route, stretch = self._position.route, self._position.stretch
        if route is None or stretch is None or len(route.stretches) == 1:
            return ""
        return narration.stretch_sentence(route, stretch, self._options.index_base)

    def _scale_text(self) -> None:
        """Enlarge the text and the icons for a projector, or give them their usual sizes again."""
        scale = self._options.text_scale.value
        ratios = {"verdict": 1.6, "verdict_width": 23, "sentence": 1.4, "small": 0.8}
        font_size = system_font_size() * scale
        style = LARGE_STYLE.format(**{name: ratio * font_size for name, ratio in ratios.items()})
        self.setStyleSheet(style if scale > 1 else "")
        for button in self.findChildren(QToolButton):
            button.setIconSize(QSize(16, 16) * scale if scale > 1 else QSize(ICON_SIDE, ICON_SIDE))
        self._label_buttons()
