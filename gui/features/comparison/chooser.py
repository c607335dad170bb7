"""The combo boxes in which the user chooses which mistake the wrong search makes.

The six mistakes that each forget one direction share one entry, and a second box chooses the direction.
"""

from collections.abc import Callable

import numpy as np
from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QComboBox, QWidget

from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.mistakes.table import CLASSIC_MISTAKES, Mistake
from dungeon_studio.core.search.route import MOVE_NAMES
from dungeon_studio.core.search.solution import start_and_exit
from dungeon_studio.core.translation import tr
from dungeon_studio.gui.features.comparison.player import ComparisonPlayer
from dungeon_studio.gui.widgets.layouts import row, with_properties

_BY_NAME = {mistake.name: mistake for mistake in CLASSIC_MISTAKES}
MISSING_MOVES = [_BY_NAME[f"missing-{name}"] for name in MOVE_NAMES.values()]
"""The six mistakes in which the search never moves in one direction, in the order of MOVE_NAMES."""


def combo_box(name: str, keys: str, on_chosen: Callable[[int], None]) -> QComboBox:
    """A combo box for the comparison's bar. A click does not focus it, so the playback keys keep working."""
    box = with_properties(QComboBox(), focusPolicy=Qt.FocusPolicy.TabFocus, maxVisibleItems=31)
    with_properties(box, accessibleName=name, toolTip=f"{name} ({keys})")
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
    box.activated.connect(on_chosen)
    return box


class MistakeChooser(QWidget):
    chosen = Signal(Mistake)

    def __init__(self, player: ComparisonPlayer) -> None:
        super().__init__()
        self._player = player
        self._choices = {each.name: each for each in CLASSIC_MISTAKES if each not in MISSING_MOVES[1:]}
        """The mistakes in the first combo box, by name. The first of MISSING_MOVES stands for all six."""
        self.mistakes = combo_box(tr("Mistake"), "M, Shift+M", self._on_mistake_chosen)
        self.directions = combo_box(tr("Missing move"), "D", self._on_direction_chosen)
        self.directions.addItems([tr(name) for name in MOVE_NAMES.values()])
        self.setLayout(row(self.mistakes, self.directions, spacing=4))
        player.loaded.connect(self._refresh)
        self._refresh()

    def step_mistake(self, by: int) -> None:
        self._on_mistake_chosen((self.mistakes.currentIndex() + by) % self.mistakes.count())

    def step_direction(self) -> None:
        if self.directions.isVisible():
            self._on_direction_chosen((self.directions.currentIndex() + 1) % self.directions.count())

    def _on_mistake_chosen(self, index: int) -> None:
        mistake = list(self._choices.values())[index]
        self._choose(
            _missing_move_towards_exit(self._player.comparison.dungeon)
            if mistake in MISSING_MOVES
            else mistake
        )

    def _on_direction_chosen(self, index: int) -> None:
        self._choose(MISSING_MOVES[index])

    def _choose(self, mistake: Mistake) -> None:
        self.chosen.emit(mistake)
        self._refresh()  # the user may have cancelled

    def _refresh(self) -> None:
        """Select the mistake that is being played.

        A mistake that was found in a tested program is added to the list, or replaces the entry of its name.
        """
        mistake, names = self._player.comparison.mistake, [each.name for each in MISSING_MOVES]
        self.directions.setVisible(mistake.name in names)
        if mistake.name in names:
            self.directions.setCurrentIndex(names.index(mistake.name))
            mistake = MISSING_MOVES[0]
        self._choices[mistake.name] = mistake
        self.mistakes.clear()
        for each in self._choices.values():
            self.mistakes.addItem(tr("Missing move") if each in MISSING_MOVES else tr(each.title))
        self.mistakes.setCurrentIndex(list(self._choices).index(mistake.name))


def _missing_move_towards_exit(dungeon: Dungeon) -> Mistake:
    """The mistake that forgets the main direction from S to E, a move that every route needs."""
    start, exit = start_and_exit(dungeon)
    return MISSING_MOVES[int(np.argmax(np.array(list(MOVE_NAMES)) @ np.subtract(exit, start)))]
