"""The Dungeon and Level menus."""

from collections.abc import Callable
from functools import partial

from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.editing import cells
from dungeon_studio.core.editing.box import Box
from dungeon_studio.core.translation import tr, without_mnemonic
from dungeon_studio.gui.flows.dungeon_commands import DungeonCommands
from dungeon_studio.gui.flows.level_commands import LevelCommands
from dungeon_studio.gui.state.workspace import Workspace
from dungeon_studio.gui.window.actions import SEPARATOR, Action, Menu
from dungeon_studio.gui.window.conditions import Conditions, gap_beside


# fmt: off
def dungeon_menu(state: Workspace, commands: DungeonCommands) -> Menu:
    can, document = Conditions(state), state.document

    def move(by: int) -> None:
        commands.move(gap_beside(state.chosen_dungeons, by))

    def go(by: int) -> None:
        document.go_to_dungeon(document.place.dungeon + by)

    return Menu(tr("&Dungeon"), [
        Action("add_dungeon", tr("&Add Dungeon…"), commands.add, ["Ctrl+Shift+N"], "add", can.writable,
               tr("Add an empty or a solid dungeon to this file.")),
        Action("generate", tr("&Generate Dungeons…"), commands.generate, ["Ctrl+G"], "generate", can.writable,
               tr("Add mazes, rooms or random dungeons to this file.")),
        Action("duplicate_dungeon", tr("D&uplicate Dungeon"), commands.duplicate, (), "copy", can.editable,
               tr("Add a copy of the chosen dungeons.")),
        Action("delete_dungeon", tr("&Delete Dungeon"), commands.delete, (), "delete", can.editable,
               tr("Remove the chosen dungeons from this file.")),
        Action("resize", tr("&Resize Dungeon…"), commands.resize, ["Ctrl+R"], when=can.editable,
               tip=tr("Change the number of levels, rows and columns.")),
        SEPARATOR,
        Action("previous_dungeon", tr("&Previous Dungeon"), partial(go, -1), ["Ctrl+PgUp", "Ctrl+Up"],
               "back", can.any_dungeon, tr("Show the dungeon before this one.")),
        Action("next_dungeon", tr("&Next Dungeon"), partial(go, 1), ["Ctrl+PgDown", "Ctrl+Down"],
               "forward", can.any_dungeon, tr("Show the dungeon after this one.")),
        Action("dungeon_earlier", tr("Move Up the List"), partial(move, -1),
               when=partial(can.dungeons_can_move, -1), in_menu=False),
        Action("dungeon_later", tr("Move Down the List"), partial(move, 1),
               when=partial(can.dungeons_can_move, 1), in_menu=False),
    ])


def level_menu(state: Workspace, commands: LevelCommands) -> Menu:
    can, document = Conditions(state), state.document

    def move(by: int) -> None:
        commands.move(gap_beside(state.chosen_levels, by))

    def go(by: int) -> None:
        state.editor.go_to_level(document.level + by)

    def change(name: str, text: str, edit: Callable[[Dungeon, Box], Dungeon]) -> Action:
        return Action(name, text, partial(commands.change, without_mnemonic(text), edit),
                      when=can.editable)

    return Menu(tr("&Level"), [
        Action("level_above", tr("Go to the Level &Above"), partial(go, -1), ["PgUp", "Up"],
               when=can.any_dungeon, mid_stroke=True),
        Action("level_below", tr("Go to the Level &Below"), partial(go, 1), ["PgDown", "Down"],
               when=can.any_dungeon, mid_stroke=True),
        SEPARATOR,
        Action("insert_above", tr("Insert Level Ab&ove"), partial(commands.insert, below=False),
               ["Ctrl+Shift+L"], when=can.editable),
        Action("insert_below", tr("&Insert Level Below"), partial(commands.insert, below=True), ["Ctrl+L"],
               "add", can.editable, tr("Add a level below this one.")),
        Action("duplicate_level", tr("Du&plicate Level"), commands.duplicate, ["Ctrl+D"], "copy",
               can.editable, tr("Add a copy of the chosen levels.")),
        Action("delete_level", tr("&Delete Level"), commands.delete, (), "delete",
               lambda: can.several_levels() and not state.chosen_levels.are_all,
               tr("Remove the chosen levels.")),
        Action("level_up", tr("Move Level Up"), partial(move, -1), ["Ctrl+Shift+Up"],
               when=partial(can.levels_can_move, -1), in_menu=False),
        Action("level_down", tr("Move Level Down"), partial(move, 1), ["Ctrl+Shift+Down"],
               when=partial(can.levels_can_move, 1), in_menu=False),
        SEPARATOR,
        change("clear_level", tr("&Remove All Walls"), partial(cells.fill, wall=False)),
        change("fill_level", tr("&Fill with Walls"), partial(cells.fill, wall=True)),
        change("invert_level", tr("&Swap Walls and Open Cells"), cells.invert),
    ])
# fmt: on
