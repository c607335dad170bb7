"""Opens the window that plays a wrong search beside the true one."""

from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.mistakes.comparison import Comparison
from dungeon_studio.core.mistakes.table import CLASSIC_MISTAKES, Mistake
from dungeon_studio.core.progress import Cancelled
from dungeon_studio.core.translation import tr
from dungeon_studio.gui.features.comparison.player import ComparisonPlayer
from dungeon_studio.gui.window.actions import Action
from dungeon_studio.gui.window.conditions import Conditions
from dungeon_studio.gui.window.feature import Context, Feature, MenuEntries, MenuGroup

if TYPE_CHECKING:
    from dungeon_studio.gui.features.comparison.window import ComparisonWindow


class ComparisonFeature(Feature):
    """Adds the comparison. Its window is imported on first use, so that the editor opens sooner."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._state, self._ui = context.state, context.flows.ui
        self._can = Conditions(self._state)
        self.window: ComparisonWindow | None = None
        self._state.gate.changed.connect(self._close_if_secret)
        self._state.editor.mode_changed.connect(self._close_if_held)

    # fmt: off
    def menu_entries(self) -> MenuEntries:
        return {MenuGroup.SOLVE: [
            Action("wrong_search", tr("Wat&ch a Search with a Common Mistake"), self._watch_last_mistake,
                   ["C"], when=lambda: self._can.solvable() and self._can.tell_answers(),
                   tip=tr("Play a search that makes a classic mistake, beside the right one.")),
        ]}
    # fmt: on

    def watch(self, mistake: Mistake, dungeon: Dungeon) -> None:
        """Open the comparison of this mistake on this dungeon, full screen if the main window is."""
        from dungeon_studio.gui.features.comparison.window import ComparisonWindow

        self._state.playback.pause()
        comparison = self._run(mistake, dungeon)
        if self.window is None:
            player = ComparisonPlayer(
                comparison, self._state.options.speed, self._state.busy, self._ui.window
            )
            self.window = ComparisonWindow(self._ui.window, player, self._state.options)
            self.window.chooser.chosen.connect(partial(self._on_mistake_chosen, player))
        self.window.player.load(comparison)
        self.window.bring_up(full_screen=self.context.window.isFullScreen())

    def _close_if_held(self) -> None:
        """Close the comparison as a presentation or an exercise begins, since it shows the answer."""
        if self.window and self._state.gate.is_held:
            self.window.close()

    def _close_if_secret(self) -> None:
        if self.window and self._can.any_dungeon() and not self._can.tell_answers():
            self.window.close()

    def _watch_last_mistake(self) -> None:
        mistake = self.window.player.comparison.mistake if self.window else CLASSIC_MISTAKES[0]
        self.watch(mistake, self._state.document.current)

    def _on_mistake_chosen(self, player: ComparisonPlayer, mistake: Mistake) -> None:
        with suppress(Cancelled):
            player.load(self._run(mistake, player.comparison.dungeon))

    def _run(self, mistake: Mistake, dungeon: Dungeon) -> Comparison:
        try:
            return self._ui.wait(tr("Running both searches…"), partial(Comparison, mistake, dungeon))
        except ValueError as error:
            self._ui.fail(tr("Cannot compare on this dungeon"), str(error))
