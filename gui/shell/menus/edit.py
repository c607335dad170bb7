"""The Edit menu."""

from functools import partial

from PySide6.QtGui import QKeySequence

from dungeon_studio.core.translation import tr, without_mnemonic
from dungeon_studio.gui.flows.flows import Flows
from dungeon_studio.gui.shell.menus.dungeon import flips_and_turns
from dungeon_studio.gui.state.workspace import Workspace
from dungeon_studio.gui.window.actions import SEPARATOR, Action, Menu
from dungeon_studio.gui.window.conditions import Conditions
from dungeon_studio.gui.window.feature import MenuEntries, MenuGroup

Key = QKeySequence.StandardKey


# fmt: off
def edit_menu(state: Workspace, flows: Flows, features: MenuEntries) -> Menu:
    can, document, clipboard, io = Conditions(state), state.document, flows.clipboard, flows.import_export

    def undo_text() -> str:
        steps = document.history.done
        return tr("&Undo {edit}", edit=steps[-1].label) if steps else tr("&Undo")

    def redo_text() -> str:
        steps = document.history.undone
        return tr("&Redo {edit}", edit=steps[-1].label) if steps else tr("&Redo")

    return Menu(tr("&Edit"), [
        Action("undo", tr("&Undo"), document.undo, [Key.Undo], "undo",
               lambda: document.can_undo or state.editor.gesture,
               text_now=undo_text),
        Action("redo", tr("&Redo"), document.redo, [Key.Redo, "Ctrl+Shift+Z", "Ctrl+Y"], "redo",
               lambda: document.can_redo, text_now=redo_text),
        SEPARATOR,
        Action("cut", tr("Cu&t"), clipboard.cut, [Key.Cut], when=can.editable),
        Action("copy", tr("&Copy"), clipboard.copy, [Key.Copy], when=can.any_dungeon),
        Action("paste", tr("&Paste"), clipboard.paste, [Key.Paste], when=can.writable),
        Action("delete", tr("&Delete"), clipboard.delete, ["Del", "Backspace"], when=can.editable),
        Menu(tr("Copy &As"), [
            Action("copy_dungeon", tr("Chosen &Dungeons as Judge Text"),
                   lambda: io.copy_dungeons(flows.commands.chosen_dungeons()), when=can.any_dungeon),
            Action("copy_all", tr("&All Dungeons as Judge Text"),
                   lambda: io.copy_dungeons(document.dungeons), ["Ctrl+Shift+C"]),
            Action("copy_answers", tr("A&nswers"), io.copy_answers, when=can.any_dungeon),
            Action("copy_directions", tr("Di&rections"), io.copy_directions, (), "copy",
                   lambda: (solution := state.gate.current_solution) and solution.route,
                   tr("Copy them as text")),
            *features[MenuGroup.COPY],
        ]),
        SEPARATOR,
        Action("select_all", tr("Select A&ll"), clipboard.select_all, [Key.SelectAll], when=can.editable),
        Menu(tr("&Selection"), [
            Action(f"selection_{name}", text,
                   partial(flows.commands.transform_selection, without_mnemonic(text), transform),
                   [key], when=can.selected)
            for name, text, key, transform in flips_and_turns()
        ]),
        Action("escape", tr("Ca&ncel"), state.escape, ["Esc"], mid_stroke=True),
    ])
# fmt: on
