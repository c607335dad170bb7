"""Commands on whole dungeons and levels. Each is one undo step."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.editing import cells, levels, transforms
from dungeon_studio.core.editing.box import Box
from dungeon_studio.core.editing.pieces import piece_of
from dungeon_studio.core.limits import size_text
from dungeon_studio.core.search.solution import missing_sentence
from dungeon_studio.core.translation import tr
from dungeon_studio.gui.flows.user_interface import UserInterface
from dungeon_studio.gui.state.document import Document, EditError
from dungeon_studio.gui.state.history import Place
from dungeon_studio.gui.state.options import Options
from dungeon_studio.gui.state.playback import Playback
from dungeon_studio.gui.state.selection import Selection
from dungeon_studio.gui.state.solver import Solver
from dungeon_studio.gui.views.dialogs.size import ResizeDialog, SizeDialog, cut_off_warning
from dungeon_studio.gui.widgets.dialog import run_modally

Transform = Callable[[Dungeon], Dungeon]


@dataclass
class DungeonCommands:
    document: Document
    options: Options
    selection: Selection
    solver: Solver
    playback: Playback
    ui: UserInterface

    def ask_for_blank(self, title: str, accept: str) -> Dungeon:
        dialog = SizeDialog(self.ui.window, title, accept)
        run_modally(dialog)
        solid = dialog.solid.isChecked()
        self.options.material.set("open" if solid else "wall")
        return transforms.blank(dialog.fields.shape, wall=solid)

    def add(self) -> None:
        self.document.append(tr("Add Dungeon"), [self.ask_for_blank(tr("Add Dungeon"), tr("Add"))])

    def generate(self) -> None:
        from dungeon_studio.gui.views.dialogs.generate import GenerateDialog  # not needed at start-up

        dialog = GenerateDialog(self.ui.window)
        run_modally(dialog)
        try:
            self.document.append(tr("Generate Dungeon"), [self.ui.wait(tr("Generating…"), dialog.task())])
        except ValueError as error:
            self.ui.fail(tr("Cannot generate that dungeon"), str(error))

    def duplicate(self) -> None:
        dungeons, (index, level) = self.document.dungeons, self.document.place
        doubled = [*dungeons[: index + 1], *dungeons[index:]]
        self.document.rearrange(tr("Duplicate Dungeon"), doubled, Place(index + 1, level))

    def delete(self) -> None:
        dungeons, index = self.document.dungeons, self.document.place.dungeon
        self.document.rearrange(
            tr("Delete Dungeon"), [*dungeons[:index], *dungeons[index + 1 :]], Place(index)
        )

    def move(self, source: int, target: int) -> None:
        dungeons = levels.moved(self.document.dungeons, source, target)
        self.document.rearrange(tr("Move Dungeon"), dungeons, Place(target, self.document.level))

    def resize(self) -> None:
        dialog = ResizeDialog(self.ui.window, self.document.current)  # it warns if S or E would be cut off
        run_modally(dialog)
        shape, anchor, solid = dialog.fields.shape, dialog.anchor, dialog.solid.isChecked()
        self.transform(tr("Resize"), lambda old: transforms.resize(old, shape, anchor, solid))

    def transform(self, label: str, transform: Transform) -> None:
        self.document.edit(label, self._transformed(transform, self.document.current))

    def transform_selection(self, label: str, transform: Transform) -> None:
        self.selection.transform(label, partial(self._transformed, transform))

    def solve(self) -> None:
        """Show the whole route at once."""
        self.playback.stop()
        self.solver.solve()
        if missing := missing_sentence(self.document.current):
            self.ui.messages.hint.emit(missing + " " + tr("Choose Start or Exit, and click a cell."))

    def dig_out(self) -> None:
        """Open the fewest walls that join S and E."""
        analysis = self.solver.current
        if analysis and analysis.trap:
            walls = [(level, row, column) for level, row, column in analysis.trap.walls.tolist()]
            self.document.edit(tr("Dig Out"), cells.dig(analysis.dungeon, walls), walls[0][0])
            self.solve()

    def insert_level(self, below: bool) -> None:
        """Add a level. It is solid while the left button digs, and else open."""
        dungeon, at = self.document.current, self.document.level + below
        level = transforms.uniform((1, *dungeon.shape[1:]), self.options.digs)
        self.document.edit(tr("Insert Level"), levels.insert_levels(dungeon, at, level), at)

    def duplicate_level(self) -> None:
        self._insert_below(tr("Duplicate Level"), piece_of(self.document.current, self.document.level_box))

    def paste_levels(self, piece: Dungeon) -> None:
        copied, own = piece.shape[1:], self.document.current.shape[1:]
        if copied != own:
            message = tr(
                "A level of {copied} cells does not fit a dungeon whose levels are {own}.",
                copied=size_text(copied),
                own=size_text(own),
            )
            raise EditError(message)
        self._insert_below(tr("Paste Level"), piece)

    def delete_level(self) -> None:
        dungeon, level = self.document.current, self.document.level
        if len(dungeon.levels) == 1:
            raise EditError(tr("The last level cannot be deleted."))
        rest = levels.delete_level(dungeon, level)
        if warning := cut_off_warning(cells.markers(dungeon).keys() - cells.markers(rest).keys()):
            details = tr("A dungeon needs both its start and its exit to be solved.")
            self.ui.confirm(warning, details, tr("Delete Level"))
        self.document.edit(tr("Delete Level"), rest)

    def move_level(self, source: int, target: int) -> None:
        self.document.edit(tr("Move Level"), levels.move_level(self.document.current, source, target), target)
        self.document.go(level=target)

    def change_level(self, label: str, change: Callable[[Dungeon, Box], Dungeon]) -> None:
        self.document.edit(label, change(self.document.current, self.document.level_box))

    def _insert_below(self, label: str, piece: Dungeon) -> None:
        at = self.document.level + 1
        self.document.edit(label, levels.insert_levels(self.document.current, at, piece), at)

    def _transformed(self, transform: Transform, dungeon: Dungeon) -> Dungeon:
        # Moving every cell of a large dungeon takes too long for the UI thread.
        return self.ui.wait(tr("Rearranging…"), lambda _: transform(dungeon))
