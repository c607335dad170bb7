"""The window that compares two searches, with its shortcuts and a control bar that scales with it."""

from functools import partial

from PySide6.QtCore import QEvent, QSize, QSizeF, Qt
from PySide6.QtGui import QHideEvent, QResizeEvent
from PySide6.QtWidgets import QComboBox, QDialog, QLayout, QToolButton, QWidget

from dungeon_studio.core.translation import tr
from dungeon_studio.gui.drawing.text import font, system_font_size
from dungeon_studio.gui.features.comparison.chooser import MistakeChooser, combo_box
from dungeon_studio.gui.features.comparison.player import ComparisonPlayer
from dungeon_studio.gui.features.comparison.side_by_side import font_size_for
from dungeon_studio.gui.features.comparison.view import ComparisonView
from dungeon_studio.gui.state.options import Options
from dungeon_studio.gui.state.signals import connect_all
from dungeon_studio.gui.widgets.layouts import button_row, column, row
from dungeon_studio.gui.widgets.player_controls import PlayerControls
from dungeon_studio.gui.window.action_set import ActionSet
from dungeon_studio.gui.window.actions import Action, Toggle
from dungeon_studio.gui.window.player_actions import player_actions

SHARE_OF_SCREEN = 0.9


class ComparisonWindow(QDialog):
    def __init__(self, parent: QWidget, player: ComparisonPlayer, options: Options) -> None:
        super().__init__(parent, Qt.WindowType.Dialog | Qt.WindowType.WindowMaximizeButtonHint)
        self.setWindowFlag(Qt.WindowType.WindowCloseButtonHint)
        self.player, self._options = player, options
        self.view = view = ComparisonView(player, options)
        self.chooser = MistakeChooser(player)
        self.levels = combo_box(tr("Level"), "↑, ↓", lambda at: view.level.set(at - 1 if at else None))
        self._actions = ActionSet(self, self._action_table(), lambda effect: effect(), lambda: True)
        self.controls = PlayerControls(player, self._actions.by_name)
        modes = button_row(self._actions.by_name, "code", "present", "close")
        controls = row(self.chooser, self.controls, self.levels, modes, margin=6)
        controls.setStretchFactor(self.controls, 1)
        layout = column(view, controls, spacing=0)
        layout.setStretchFactor(view, 1)
        layout.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)  # the bar shrinks with the window
        self.setLayout(layout)
        self.setMinimumSize(800, 480)
        self.resize(self._usual_size())
        view.setFocus()
        connect_all([player.loaded, options.from_zero.changed], self._on_loaded)
        signals = player.playing_changed, view.level.changed, view.shows_code.changed
        connect_all(signals, self._refresh)
        self._on_loaded()

    def bring_up(self, *, full_screen: bool) -> None:
        """Show the window in front. If it was closed while it filled the screen, it gets its usual size."""
        if full_screen:
            self.showFullScreen()
        elif self.isHidden() and self.isFullScreen():
            self.setWindowState(Qt.WindowState.WindowNoState)
            self.resize(self._usual_size())
        self.show()
        self.raise_()
        self.activateWindow()

    def resizeEvent(self, event: QResizeEvent) -> None:
        font_size = max(system_font_size(), font_size_for(QSizeF(event.size())) * 0.85)
        for box in self.findChildren(QComboBox):
            box.setFont(font(font_size))
        for button in self.findChildren(QToolButton):
            button.setFont(font(font_size))
            button.setIconSize(QSize(16, 16) * (font_size / 10))

    def hideEvent(self, event: QHideEvent) -> None:
        self.player.pause()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange and self.layout():
            self._refresh()
        super().changeEvent(event)

    def _usual_size(self) -> QSize:
        return self.screen().availableSize() * SHARE_OF_SCREEN

    # fmt: off
    def _action_table(self) -> list[Action]:
        player, view = self.player, self.view
        return [
            *player_actions(player),
            Action("go_on", tr("Go &On"), partial(player.step, 1), ["PgDown"]),
            Action("go_back", tr("Go &Back"), partial(player.step, -1), ["PgUp"]),
            Action("above", tr("Level Above"), partial(view.step_level, -1), ["Up"]),
            Action("below", tr("Level Below"), partial(view.step_level, 1), ["Down"]),
            Action("next", tr("Next Mistake"), partial(self.chooser.step_mistake, 1), ["M"]),
            Action("previous", tr("Previous Mistake"), partial(self.chooser.step_mistake, -1), ["Shift+M"]),
            Action("direction", tr("Next Missing Move"), self.chooser.step_direction, ["D"]),
            Action("code", tr("Pseudocode"), Toggle(view.shows_code), ["P"]),
            Action("present", tr("Full Screen"), self._toggle_full_screen, ["F11"], "present"),
            Action("close", tr("Close"), self.close, ["Esc", "Ctrl+W"]),
        ]
    # fmt: on

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _on_loaded(self) -> None:
        comparison, base = self.player.comparison, self._options.index_base
        numbers = range(base, len(comparison.dungeon.levels) + base)
        self.levels.clear()
        self.levels.addItems([tr("All levels"), *(tr("Level {number}", number=each) for each in numbers)])
        self.levels.setHidden(len(numbers) == 1)
        self.setWindowTitle(tr("Wrong Search: {mistake}", mistake=tr(comparison.mistake.title)))
        self._refresh()

    def _refresh(self) -> None:
        level = self.view.level.value
        self.levels.setCurrentIndex(0 if level is None else level + 1)
        self._actions.refresh()
