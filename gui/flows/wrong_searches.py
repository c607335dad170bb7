"""Compare With."""

from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

from PySide6.QtCore import Qt

from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.mistakes.comparison import Comparison
from dungeon_studio.core.mistakes.table import CLASSIC_MISTAKES, Mistake
from dungeon_studio.core.progress import Cancelled
from dungeon_studio.core.translation import tr
from dungeon_studio.gui.flows.user_interface import UserInterface
from dungeon_studio.gui.state.busy import Busy
from dungeon_studio.gui.state.comparison_player import ComparisonPlayer
from dungeon_studio.gui.state.document import Document
from dungeon_studio.gui.state.options import Options
from dungeon_studio.gui.state.playback import Playback
from dungeon_studio.gui.views.comparison.window import ComparisonWindow


@dataclass
class WrongSearches:
    document: Document
    options: Options
    playback: Playback
    busy: Busy
    ui: UserInterface
    window: ComparisonWindow | None = field(default=None, init=False)

    def compare(self, mistake: Mistake | None = None) -> None:
        """Play a mistake on the dungeon in view; by default, the one that was played last."""
        last = self.window.player.comparison.mistake if self.window else CLASSIC_MISTAKES[0]
        self.watch(mistake or last, self.document.current)

    def watch(self, mistake: Mistake, dungeon: Dungeon) -> None:
        self.playback.pause()
        comparison = self._run(mistake, dungeon)
        if self.window is None:
            player = ComparisonPlayer(comparison, self.options.speed, self.busy, self.ui.window)
            self.window = ComparisonWindow(self.ui.window, player, self.options)
            self.window.mistake_chosen.connect(partial(self._switch, player))
        self.window.player.load(comparison)
        if self.options.presenting.value:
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
            return self.ui.wait(tr("Running both searches…"), partial(Comparison, mistake, dungeon))
        except ValueError as error:
            self.ui.fail(tr("Cannot compare on this dungeon"), str(error))
