"""Commands on the levels that are chosen in the list of levels. Each is one undo step."""

from collections.abc import Callable
from dataclasses import dataclass

from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.editing.box import Box
from dungeon_studio.core.editing.cells import markers
from dungeon_studio.core.editing.levels import insert_levels, only_levels, order_after_move, replace_levels
from dungeon_studio.core.editing.transforms import uniform
from dungeon_studio.core.limits import size_text
from dungeon_studio.core.translation import tr
from dungeon_studio.gui.flows.user_interface import UserInterface
from dungeon_studio.gui.state.chosen import ChosenRows
from dungeon_studio.gui.state.document import Document
from dungeon_studio.gui.state.edit_error import EditError
from dungeon_studio.gui.state.options import Options
from dungeon_studio.gui.views.dialogs.size import cut_off_warning


@dataclass
class LevelCommands:
    """Inserts, duplicates, moves and deletes the levels of the dungeon in view."""

    document: Document
    levels: ChosenRows
    options: Options
    ui: UserInterface

    def chosen_levels(self) -> Dungeon:
        return only_levels(self.document.current, self.levels.rows)

    def insert(self, below: bool) -> None:
        """Insert a level above or below the chosen ones: all wall if the user is digging, else all open."""
        level = uniform((1, *self.document.current.shape[1:]), self.options.digs)
        self._insert(tr("Insert Level"), level, below)

    def duplicate(self) -> None:
        self._insert(tr("Duplicate Level"), self.chosen_levels())

    def paste(self, piece: Dungeon) -> None:
        copied, own = size_text(piece.shape[1:]), size_text(self.document.current.shape[1:])
        if copied != own:
            raise EditError(
                tr("A level of {copied} does not fit among levels of {own}.", copied=copied, own=own)
            )
        self._insert(tr("Paste Level"), piece)

    def delete(self) -> None:
        dungeon, rows = self.document.current, self.levels.rows
        if not (kept := sorted(set(range(len(dungeon.levels))) - set(rows))):
            raise EditError(tr("The last level cannot be deleted."))
        rest = only_levels(dungeon, kept)
        if warning := cut_off_warning(markers(dungeon).keys() - markers(rest).keys()):
            details = tr("A dungeon needs both its start and its exit to be solved.")
            self.ui.confirm(warning, details, tr("Delete Level"))
        self.document.edit(tr("Delete Level"), rest, rows[0])

    def move(self, before: int) -> None:
        """Move the chosen levels to just before the level at index `before`."""
        dungeon, rows = self.document.current, self.levels.rows
        order = order_after_move(len(dungeon.levels), rows, before)
        level = order.index(self.document.level)
        self.document.edit(tr("Move Level"), only_levels(dungeon, order), level)
        self.document.go_to_level(level)  # for levels that are alike, whose move is no edit
        self.levels.choose(map(order.index, rows))

    def change(self, label: str, change: Callable[[Dungeon, Box], Dungeon]) -> None:
        part = self.chosen_levels()
        changed = change(part, Box((0, 0, 0), part.shape))
        self.document.edit(label, replace_levels(self.document.current, self.levels.rows, changed))

    def _insert(self, label: str, piece: Dungeon, below: bool = True) -> None:
        at = self.levels.rows[-1] + 1 if below else self.levels.rows[0]
        self.document.edit(label, insert_levels(self.document.current, at, piece), at)
        self.levels.choose(range(at, at + len(piece.levels)))
