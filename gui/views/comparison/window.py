"""The frame of a comparison: its keys, and a bar of controls that grows with it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QSize, QSizeF, Qt, Signal
from PySide6.QtGui import QAction, QHideEvent, QKeySequence, QResizeEvent
from PySide6.QtWidgets import QComboBox, QDialog, QLayout, QToolButton, QWidget

from dungeon_studio.core.mistakes.table import CLASSIC_MISTAKES, Mistake
from dungeon_studio.core.translation import tr
from dungeon_studio.gui.drawing.comparison.picture import text_for
from dungeon_studio.gui.drawing.text import font
from dungeon_studio.gui.drawing.theme import current_theme
from dungeon_studio.gui.state.comparison_player import ComparisonPlayer
from dungeon_studio.gui.state.options import Options
from dungeon_studio.gui.state.playback import SPEEDS
from dungeon_studio.gui.state.signals import connect_all
from dungeon_studio.gui.views.comparison.view import ComparisonView
from dungeon_studio.gui.widgets.layouts import button_row, column, row, with_properties
from dungeon_studio.gui.widgets.scrubber import Scrubber
from dungeon_studio.gui.widgets.style import icon

SHARE_OF_SCREEN = 0.92


class ComparisonWindow(QDialog):
    mistake_chosen = Signal(Mistake)

    def __init__(self, parent: QWidget, player: ComparisonPlayer, options: Options) -> None:
        super().__init__(parent, Qt.WindowType.Dialog | Qt.WindowType.WindowMaximizeButtonHint)
        self.setWindowFlag(Qt.WindowType.WindowCloseButtonHint)
        self.player, self._options = player, options
        self.view = view = ComparisonView(player, options)
        self._choices = list(CLASSIC_MISTAKES)
        self.mistakes = self._combo_box(tr("Mistake"), "M, Shift+M", self._choose)
        self.levels = self._combo_box(tr("Level"), "↑, ↓", lambda at: view.level.set(at - 1 if at else None))
        self.speed = self._combo_box(tr("Speed"), "−, +", lambda at: player.speed.set(SPEEDS[at]))
        self.speed.addItems([f"{speed:g}×" if speed >= 1 else f"1/{1 / speed:g}×" for speed in SPEEDS])
        self.scrubber = Scrubber(Qt.Orientation.Horizontal)
        with_properties(self.scrubber, focusPolicy=Qt.FocusPolicy.TabFocus, minimumWidth=70)
        self.scrubber.setAccessibleName(tr("Playback position"))
        self.scrubber.actionTriggered.connect(lambda _: player.seek(self.scrubber.sliderPosition()))
        self._actions = self._make_actions()
        buttons = button_row(self._actions, "first", "back", "play", "forward", "last")
        modes = button_row(self._actions, "code", "present", "close")
        controls = row(self.mistakes, buttons, self.scrubber, self.speed, self.levels, modes, margin=6)
        controls.setStretchFactor(self.scrubber, 1)
        layout = column(view, controls, spacing=0)
        layout.setStretchFactor(view, 1)
        layout.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)  # the bar shrinks with the window
        self.setLayout(layout)
        self.setMinimumSize(800, 480)
        self.resize(self.screen().availableSize() * SHARE_OF_SCREEN)
        view.setFocus()
        connect_all([player.loaded, options.from_zero.changed], self._list_choices)
        signals = player.changed, player.speed.changed, view.level.changed, view.shows_code.changed
        connect_all(signals, self._refresh)
        self._list_choices()

    def resizeEvent(self, event: QResizeEvent) -> None:
        text = max(12, text_for(QSizeF(event.size())) * 0.85)
        for box in self.mistakes, self.speed, self.levels:
            box.setFont(font(text))
        for button in self.findChildren(QToolButton):
            button.setFont(font(text))
            button.setIconSize(QSize(16, 16) * (text / 10))

    def hideEvent(self, event: QHideEvent) -> None:
        self.player.pause()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange and self.layout():
            self._refresh()
        super().changeEvent(event)

    def _combo_box(self, name: str, keys: str, chosen: Callable[[int], None]) -> QComboBox:
        box = with_properties(QComboBox(), focusPolicy=Qt.FocusPolicy.TabFocus, maxVisibleItems=31)
        with_properties(box, accessibleName=name, toolTip=f"{name} ({keys})")
        box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        box.activated.connect(chosen)
        return box

    def _make_actions(self) -> dict[str, QAction]:
        player, view, actions = self.player, self.view, {}
        rows: list[tuple[str, str, list[str], Callable[[], object]]] = [
            ("first", tr("To the Beginning"), ["Home"], partial(player.seek, 0)),
            ("back", tr("Step Back"), ["Left", "PgUp"], partial(player.step, -1)),
            ("play", tr("Play or Pause"), ["Space"], player.toggle),
            ("forward", tr("Step Forward"), ["Right", "PgDown"], partial(player.step, 1)),
            ("last", tr("To the End"), ["End"], lambda: player.seek(player.comparison.last)),
            ("faster", tr("Faster"), ["+", "="], partial(player.speed.step, SPEEDS, 1)),
            ("slower", tr("Slower"), ["-"], partial(player.speed.step, SPEEDS, -1)),
            ("above", tr("Level Above"), ["Up"], partial(view.step_level, -1)),
            ("below", tr("Level Below"), ["Down"], partial(view.step_level, 1)),
            ("next", tr("Next Mistake"), ["M"], partial(self._step_mistake, 1)),
            ("previous", tr("Previous Mistake"), ["Shift+M"], partial(self._step_mistake, -1)),
            ("code", tr("Pseudocode"), ["P"], lambda: view.shows_code.set(not view.shows_code.value)),
            ("present", tr("Full Screen"), ["F11"], self._toggle_full_screen),
            ("close", tr("Close"), ["Esc", "Ctrl+W"], self.close),
        ]
        for name, text, keys, effect in rows:
            actions[name] = action = QAction(
                text, self, checkable=name == "code", toolTip=f"{text} ({keys[0]})"
            )
            action.setShortcuts([QKeySequence(key) for key in keys])
            action.triggered.connect(lambda _=False, effect=effect: effect())
            self.addAction(action)
        return actions

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _step_mistake(self, by: int) -> None:
        self._choose((self.mistakes.currentIndex() + by) % len(self._choices))

    def _choose(self, index: int) -> None:
        self.mistake_chosen.emit(self._choices[index])
        self._refresh()  # it may have been cancelled

    def _list_choices(self) -> None:
        """A tested solution's mistake joins the classic ones, or stands in for its namesake."""
        comparison, base = self.player.comparison, self._options.index_base
        self._choices = list({each.name: each for each in (*self._choices, comparison.mistake)}.values())
        self.mistakes.clear()
        self.mistakes.addItems([tr(each.title) for each in self._choices])
        numbers = range(base, len(comparison.dungeon.levels) + base)
        self.levels.clear()
        self.levels.addItems([tr("All levels"), *(tr("Level {number}", number=each) for each in numbers)])
        self.levels.setHidden(len(numbers) == 1)
        self.setWindowTitle(tr("Wrong Search: {mistake}", mistake=tr(comparison.mistake.title)))
        self._refresh()

    def _refresh(self) -> None:
        player, level = self.player, self.view.level.value
        self.mistakes.setCurrentText(tr(player.comparison.mistake.title))
        self.levels.setCurrentIndex(0 if level is None else level + 1)
        self.speed.setCurrentIndex(SPEEDS.index(player.speed.value))
        self.scrubber.setMaximum(player.comparison.last)
        self.scrubber.setValue(player.position)
        self._actions["code"].setChecked(self.view.shows_code.value)
        for name in "first", "back", "play", "forward", "last", "present":
            self._actions[name].setIcon(
                icon("pause" if name == "play" and player.is_playing else name, current_theme())
            )
