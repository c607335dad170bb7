"""The Edit menu."""

from functools import partial

from PySide6.QtGui import QKeySequence

from dungeon_studio.core.editing.transforms import COLUMNS, LEVELS, ROWS, flip, rotate, swap_axes
from dungeon_studio.core.translation import tr, without_mnemonic
from dungeon_studio.gui.flows.dungeon_commands import DungeonCommands, Transform
from dungeon_studio.gui.flows.flows import Flows
from dungeon_studio.gui.state.edit_limits import Editing
from dungeon_studio.gui.state.workspace import Workspace
from dungeon_studio.gui.window.actions import SEPARATOR, Action, Menu
from dungeon_studio.gui.window.conditions import Conditions
from dungeon_studio.gui.window.feature import MenuEntries, MenuGroup

StandardKey = QKeySequence.StandardKey


# fmt: off
def edit_menu(state: Workspace, flows: Flows, features: MenuEntries) -> Menu:
    can, document, clipboard, io = Conditions(state), state.document, flows.clipboard, flows.import_export
    editor = state.editor

    def undo_text() -> str:
        steps = document.history.done
        return tr("&Undo {edit}", edit=steps[-1].label) if steps else tr("&Undo")

    def redo_text() -> str:
        steps = document.history.undone
        return tr("&Redo {edit}", edit=steps[-1].label) if steps else tr("&Redo")

    return Menu(tr("&Edit"), [
        Action("undo", tr("&Undo"), document.undo, [StandardKey.Undo], "undo",
               lambda: document.editing >= Editing.CELLS and (document.can_undo or editor.gesture),
               tr("Take back the last edit."), text_now=undo_text),
        Action("redo", tr("&Redo"), document.redo, [StandardKey.Redo, "Ctrl+Shift+Z", "Ctrl+Y"], "redo",
               lambda: document.editing >= Editing.CELLS and document.can_redo,
               tr("Bring back the edit that was undone."), text_now=redo_text),
        SEPARATOR,
        Action("cut", tr("Cu&t"), clipboard.cut, [StandardKey.Cut], when=can.editable),
        Action("copy", tr("&Copy"), clipboard.copy, [StandardKey.Copy], when=can.any_dungeon),
        Action("paste", tr("&Paste"), clipboard.paste, [StandardKey.Paste], when=can.writable),
        Action("delete", tr("&Delete"), clipboard.delete, ["Del", "Backspace"], when=can.editable),
        Action("select_all", tr("Select A&ll"), clipboard.select_all, [StandardKey.SelectAll],
               when=can.editable),
        SEPARATOR,
        Menu(tr("Copy &As"), [
            Action("copy_dungeon", tr("Chosen &Dungeons as Judge Text"),
                   lambda: io.copy_dungeons(flows.commands.chosen_dungeons()), when=can.any_dungeon,
                   in_menu=False),
            Action("copy_all", tr("&Judge's Input"), lambda: io.copy_dungeons(document.dungeons),
                   ["Ctrl+Shift+C"], tip=tr("Copy all the dungeons as text, for a program to read.")),
            Action("copy_answers", tr("Judge's &Answers"), io.copy_answers, when=can.tell_answers,
                   tip=tr("Copy the right output for all the dungeons.")),
            Action("copy_directions", tr("&Directions from S to E"), io.copy_directions, (), "copy",
                   lambda: (solution := state.gate.current_solution) and solution.route,
                   tr("Copy the moves of the route as text.")),
            *features[MenuGroup.COPY],
        ]),
        _flip_menu(can, flows.commands),
        Action("escape", tr("Ca&ncel"), state.escape, ["Esc"], mid_stroke=True, in_menu=False,
               tip=tr("End whatever is going on, such as a stroke, a selection or a presentation.")),
    ])


def _flip_menu(can: Conditions, commands: DungeonCommands) -> Menu:
    def move(name: str, text: str, keys: list[str], transform: Transform) -> Action:
        effect = partial(commands.transform_selection_or_dungeon, without_mnemonic(text), transform)
        return Action(name, text, effect, keys, when=can.editable,
                      tip=tr("This acts on the selected cells, or else on the whole dungeon."))

    def swap(name: str, text: str, one: int, other: int) -> Action:
        effect = partial(commands.transform, tr("Swap Axes"), partial(swap_axes, one=one, other=other))
        return Action(name, text, effect, when=can.editable, tip=tr("This acts on the whole dungeon."))

    return Menu(tr("&Flip or Rotate the Selection or Dungeon"), [
        move("flip_columns", tr("Flip &East–West"), ["H"], partial(flip, axis=COLUMNS)),
        move("flip_rows", tr("Flip &North–South"), ["V"], partial(flip, axis=ROWS)),
        move("flip_levels", tr("Flip &Top–Bottom"), [], partial(flip, axis=LEVELS)),
        move("rotate_right", tr("Rotate &Right"), ["Z"], partial(rotate, clockwise=True)),
        move("rotate_left", tr("Rotate &Left"), ["Shift+Z"], partial(rotate, clockwise=False)),
        SEPARATOR,
        swap("swap_levels_rows", tr("&Swap Levels and Rows"), LEVELS, ROWS),
        swap("swap_levels_columns", tr("S&wap Levels and Columns"), LEVELS, COLUMNS),
        swap("swap_rows_columns", tr("Swap Rows and &Columns"), ROWS, COLUMNS),
    ])
# fmt: on
