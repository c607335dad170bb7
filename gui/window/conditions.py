"""The conditions under which actions are enabled."""

from dungeon_studio.gui.state.chosen import ChosenRows
from dungeon_studio.gui.state.workspace import Workspace


class Conditions:
    """Predicates for `Action.when`. `writable` means that editing is on; `editable` also needs a dungeon."""

    def __init__(self, state: Workspace) -> None:
        self._document, self._editor = state.document, state.editor
        self._levels, self._dungeons, self._gate = state.chosen_levels, state.chosen_dungeons, state.gate

    def writable(self) -> bool:
        return self._editor.is_writable

    def any_dungeon(self) -> bool:
        return bool(self._document.dungeons)

    def editable(self) -> bool:
        return self.writable() and self.any_dungeon()

    def solvable(self) -> bool:
        return self.any_dungeon() and not self._document.current.missing

    def tell_answers(self) -> bool:
        """Whether a command may work out answers by itself, and show, copy or write them."""
        mode = self._editor.mode
        return self.any_dungeon() and (mode is None or mode.allows_answers or not self._gate.is_hidden)

    def several_levels(self) -> bool:
        return self.editable() and len(self._document.current.levels) > 1

    def levels_can_move(self, by: int) -> bool:
        return self.editable() and 0 <= gap_beside(self._levels, by) <= len(self._document.current.levels)

    def dungeons_can_move(self, by: int) -> bool:
        return self.editable() and 0 <= gap_beside(self._dungeons, by) <= len(self._document.dungeons)


def gap_beside(chosen: ChosenRows, by: int) -> int:
    """The index before which to insert the chosen rows of a list, to move them up (-1) or down (1) by one."""
    return chosen.rows[0] - 1 if by < 0 else chosen.rows[-1] + 2
