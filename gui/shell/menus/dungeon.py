"""The Dungeon and Level menus."""

from collections.abc import Callable
from functools import partial

from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.editing import cells
from dungeon_studio.core.editing.box import Box
from dungeon_studio.core.editing.transforms import COLUMNS, LEVELS, ROWS, flip, rotate, swap_axes
from dungeon_studio.core.translation import tr, without_mnemonic
from dungeon_studio.gui.flows.dungeon_commands import DungeonCommands, Transform
from dungeon_studio.gui.flows.level_commands import LevelCommands
from dungeon_studio.gui.state.workspace import Workspace
from dungeon_studio.gui.window.actions import SEPARATOR, Action, Menu
from dungeon_studio.gui.window.conditions import Conditions, gap_beside


# fmt: off
def flips_and_turns() -> list[tuple[str, str, str, Transform]]:
    """Each one's name, text, key for the selection, and function."""
    return [
        ("flip_columns", tr("Flip &East–West"), "H", partial(flip, axis=COLUMNS)),
        ("flip_rows", tr("Flip &North–South"), "V", partial(flip, axis=ROWS)),
        ("rotate_right", tr("Rotate &Right"), "Z", partial(rotate, clockwise=True)),
        ("rotate_left", tr("Rotate &Left"), "Shift+Z", partial(rotate, clockwise=False)),
        ("flip_levels", tr("Flip &Top–Bottom"), "", partial(flip, axis=LEVELS)),
    ]


def dungeon_menu(state: Workspace, commands: DungeonCommands) -> Menu:
    can, document = Conditions(state), state.document

    def move(by: int) -> None:
        commands.move(gap_beside(state.dungeons, by))

    def go(by: int) -> None:
        document.go_to_dungeon(document.place.dungeon + by)

    def swap(name: str, text: str, one: int, other: int) -> Action:
        effect = partial(commands.transform, tr("Swap Axes"), partial(swap_axes, one=one, other=other))
        return Action(name, text, effect, when=can.editable)

    return Menu(tr("&Dungeon"), [
        Action("add_dungeon", tr("&Add Dungeon…"), commands.add, ["Ctrl+Shift+N"], "add", can.writable),
        Action("generate", tr("&Generate…"), commands.generate, ["Ctrl+G"], "generate", can.writable),
        Action("duplicate_dungeon", tr("D&uplicate Dungeon"), commands.duplicate, (), "copy", can.editable),
        Action("delete_dungeon", tr("&Delete Dungeon"), commands.delete, (), "delete", can.editable),
        SEPARATOR,
        Action("previous_dungeon", tr("&Previous Dungeon"), partial(go, -1), ["Ctrl+PgUp", "Ctrl+Up"],
               "back", can.any_dungeon),
        Action("next_dungeon", tr("&Next Dungeon"), partial(go, 1), ["Ctrl+PgDown", "Ctrl+Down"],
               "forward", can.any_dungeon),
        Action("dungeon_earlier", tr("Move &Earlier"), partial(move, -1),
               when=partial(can.dungeons_can_move, -1)),
        Action("dungeon_later", tr("Move &Later"), partial(move, 1),
               when=partial(can.dungeons_can_move, 1)),
        SEPARATOR,
        Action("resize", tr("&Resize…"), commands.resize, ["Ctrl+R"], when=can.editable),
        Menu(tr("&Flip and Rotate"), [
            Action(name, text, partial(commands.transform, without_mnemonic(text), transform),
                   when=can.editable)
            for name, text, _, transform in flips_and_turns()
        ]),
        Menu(tr("&Swap Axes"), [
            swap("swap_levels_rows", tr("Levels and &Rows"), LEVELS, ROWS),
            swap("swap_levels_columns", tr("Levels and &Columns"), LEVELS, COLUMNS),
            swap("swap_rows_columns", tr("Rows &and Columns"), ROWS, COLUMNS),
        ]),
    ])


def level_menu(state: Workspace, commands: LevelCommands) -> Menu:
    can, document = Conditions(state), state.document

    def move(by: int) -> None:
        commands.move(gap_beside(state.levels, by))

    def go(by: int) -> None:
        state.editor.go_to_level(document.level + by)

    def change(name: str, text: str, edit: Callable[[Dungeon, Box], Dungeon]) -> Action:
        return Action(name, text, partial(commands.change, without_mnemonic(text), edit),
                      when=can.editable)

    return Menu(tr("&Level"), [
        Action("level_above", tr("Level &Above"), partial(go, -1), ["PgUp", "Up"], when=can.any_dungeon,
               mid_stroke=True),
        Action("level_below", tr("Level &Below"), partial(go, 1), ["PgDown", "Down"], when=can.any_dungeon,
               mid_stroke=True),
        SEPARATOR,
        Action("insert_above", tr("Insert Level Ab&ove"), partial(commands.insert, False),
               ["Ctrl+Shift+L"], when=can.editable),
        Action("insert_below", tr("&Insert Level Below"), partial(commands.insert, True), ["Ctrl+L"],
               "add", can.editable),
        Action("duplicate_level", tr("Du&plicate Level"), commands.duplicate, ["Ctrl+D"], "copy",
               can.editable),
        Action("delete_level", tr("&Delete Level"), commands.delete, (), "delete",
               lambda: can.several_levels() and not state.levels.are_all),
        Action("level_up", tr("Move &Up"), partial(move, -1), ["Ctrl+Shift+Up"],
               when=partial(can.levels_can_move, -1)),
        Action("level_down", tr("Move Dow&n"), partial(move, 1), ["Ctrl+Shift+Down"],
               when=partial(can.levels_can_move, 1)),
        SEPARATOR,
        change("clear_level", tr("&Clear Level"), partial(cells.fill, wall=False)),
        change("fill_level", tr("&Fill Level"), partial(cells.fill, wall=True)),
        change("invert_level", tr("In&vert Level"), cells.invert),
    ])
# fmt: on
