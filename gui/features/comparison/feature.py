"""Opens the window that plays a wrong search beside the true one."""

from contextlib import suppress
from functools import partial

from PySide6.QtCore import Qt

from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.mistakes.comparison import Comparison
from dungeon_studio.core.mistakes.table import CLASSIC_MISTAKES, Mistake
from dungeon_studio.core.progress import Cancelled
from dungeon_studio.core.translation import tr
from dungeon_studio.gui.features.comparison.player import ComparisonPlayer
from dungeon_studio.gui.features.comparison.window import ComparisonWindow
from dungeon_studio.gui.window.actions import SEPARATOR, Action, Menu
from dungeon_studio.gui.window.conditions import Conditions
from dungeon_studio.gui.window.feature import Context, Feature, MenuEntries, MenuGroup


class ComparisonFeature(Feature):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._state, self._ui = context.state, context.flows.ui
        self.window: ComparisonWindow | None = None

    def menu_entries(self) -> MenuEntries:
        solvable = Conditions(self._state).solvable
        mistakes = [
            Action(f"compare_{each.name}", tr(each.title), partial(self.compare, each), when=solvable)
            for each in CLASSIC_MISTAKES
        ]
        again = Action("compare_again", tr("&Show the Comparison"), self.compare, ["C"], when=solvable)
        return {MenuGroup.SOLVE: [Menu(tr("&Compare With"), [*mistakes, SEPARATOR, again])]}

    def compare(self, mistake: Mistake | None = None) -> None:
        """Play a mistake on the dungeon in view; by default, the one that was played last."""
        last = self.window.player.comparison.mistake if self.window else CLASSIC_MISTAKES[0]
        self.watch(mistake or last, self._state.document.current)

    def watch(self, mistake: Mistake, dungeon: Dungeon) -> None:
        self._state.playback.pause()
        comparison = self._run(mistake, dungeon)
        if self.window is None:
            player = ComparisonPlayer(
                comparison, self._state.options.speed, self._state.busy, self._ui.window
            )
            self.window = ComparisonWindow(self._ui.window, player, self._state.options)
            self.window.mistake_chosen.connect(partial(self._switch, player))
        self.window.player.load(comparison)
        if self.context.window.isFullScreen():
            self.window.showFullScreen()
        elif self.window.isHidden():
            self.window.setWindowState(self.window.windowState() & ~Qt.WindowState.WindowFullScreen)
            self.window.show()
        self.window.raise_()
        self.window.activateWindow()

    def _switch(self, player: ComparisonPlayer, mistake: Mistake) -> None:
        with suppress(Cancelled):
            player.load(self._run(mistake, player.comparison.dungeon))

    def _run(self, mistake: Mistake, dungeon: Dungeon) -> Comparison:
        try:
            return self._ui.wait(tr("Running both searches…"), partial(Comparison, mistake, dungeon))
        except ValueError as error:
            self._ui.fail(tr("Cannot compare on this dungeon"), str(error))
