"""Commands on whole dungeons and levels. Each is one undo step."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.editing import cells, levels, transforms
from dungeon_studio.core.editing.box import Box
from dungeon_studio.core.words import as_sentence
from dungeon_studio.gui.flows.dialogs import Flow, ask, show_error
from dungeon_studio.gui.state.document import EditError
from dungeon_studio.gui.state.history import Place
from dungeon_studio.gui.views.dialogs.size import ResizeDialog

Change = Callable[[Dungeon], Dungeon]


class DungeonCommands(Flow):
    def add(self, dungeon: Dungeon | None) -> None:
        if dungeon is not None:
            self.document.append("Add Dungeon", [dungeon])

    def generate(self) -> None:
        from dungeon_studio.gui.views.dialogs.generate import (
            GenerateDialog,  # the window opens sooner without
        )

        dialog = GenerateDialog(self.window)
        if dialog.ask():
            try:
                self.document.append("Generate Dungeon", [self.work.wait("Generating…", dialog.maker())])
            except ValueError as error:
                show_error(self.window, "Cannot generate that dungeon", as_sentence(error))

    def duplicate(self) -> None:
        dungeons, (index, level) = self.document.dungeons, self.document.place
        twin = replace(dungeons[index])
        self.document.rearrange(
            "Duplicate Dungeon",
            [*dungeons[: index + 1], twin, *dungeons[index + 1 :]],
            Place(index + 1, level),
        )

    def delete(self) -> None:
        dungeons, index = self.document.dungeons, self.document.place.dungeon
        self.document.rearrange("Delete Dungeon", [*dungeons[:index], *dungeons[index + 1 :]], Place(index))

    def move(self, source: int, target: int) -> None:
        dungeons = levels.moved(self.document.dungeons, source, target)
        self.document.rearrange("Move Dungeon", dungeons, Place(target, self.document.level))

    def resize(self) -> None:
        dungeon = self.document.current
        dialog = ResizeDialog(self.window, dungeon)
        if dialog.ask():
            shape, anchor, solid = dialog.fields.shape, dialog.anchor, dialog.solid.isChecked()
            self._edit(
                "Resize", self._changed(lambda old: transforms.resize(old, shape, anchor, solid), dungeon)
            )

    def transform(self, label: str, change: Change) -> None:
        self.document.edit(label, self._changed(change, self.document.current))

    def transform_selection(self, label: str, change: Change) -> None:
        self.work.selection.transform(label, partial(self._changed, change))

    def dig_out(self) -> None:
        analysis = self.work.solver.current
        if analysis and analysis.trap:
            walls = [(level, row, column) for level, row, column in analysis.trap.walls.tolist()]
            self.document.edit("Dig Out", cells.dig(analysis.dungeon, walls), walls[0][0])
            self.work.solve()

    def insert_level(self, below: bool) -> None:
        """It is solid while Open is the material, since that is how one digs."""
        dungeon, at, choices = self.document.current, self.document.level + below, self.work.options.now
        walls = transforms.uniform(dungeon.shape, choices.digs).levels[0]
        self.document.edit("Insert Level", levels.insert_level(dungeon, at, walls), at)

    def duplicate_level(self) -> None:
        dungeon, level = self.document.current, self.document.level
        self.document.edit(
            "Duplicate Level", levels.insert_level(dungeon, level + 1, dungeon.levels[level]), level + 1
        )

    def delete_level(self) -> None:
        try:
            self._edit("Delete Level", levels.delete_level(self.document.current, self.document.level))
        except ValueError as error:
            raise EditError(as_sentence(error)) from error

    def move_level(self, source: int, target: int) -> None:
        self.document.edit("Move Level", levels.move_level(self.document.current, source, target), target)
        self.document.go(level=target)

    def change_level(self, label: str, change: Callable[[Dungeon, Box], Dungeon]) -> None:
        self.document.edit(label, change(self.document.current, self.document.level_box))

    def _changed(self, change: Change, dungeon: Dungeon) -> Dungeon:
        """Moving every cell of a large dungeon takes too long for the UI thread."""
        return self.work.wait("Rearranging…", lambda _: change(dungeon))

    def _edit(self, label: str, dungeon: Dungeon) -> None:
        """Ask first if it would cut off S or E."""
        kept = cells.markers(dungeon)
        lost = " and ".join(
            marker[0].upper() for marker in cells.markers(self.document.current) if marker not in kept
        )
        if not lost or ask(
            self.window,
            f"This cuts off {lost}.",
            "A dungeon needs both its start and its exit to be solved.",
            label,
        ):
            self.document.edit(label, dungeon)
