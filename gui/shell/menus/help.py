"""The Help menu, and its dialogs."""

from collections.abc import Mapping, Sequence
from functools import partial

from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem, QWidget

from dungeon_studio.core.commands.dispatch import version
from dungeon_studio.core.search.solution import answer_line
from dungeon_studio.core.translation import tr, without_mnemonic
from dungeon_studio.gui.drawing.text import font
from dungeon_studio.gui.state.options import Option
from dungeon_studio.gui.widgets.dialog import Dialog, run_modally
from dungeon_studio.gui.widgets.labels import CTRL, Label
from dungeon_studio.gui.widgets.layouts import column, row, with_properties
from dungeon_studio.gui.widgets.style import app_icon
from dungeon_studio.gui.window.actions import Action, Menu, key_names


class ShortcutsDialog(Dialog):
    """The sheet of keys and gestures."""

    def __init__(self, parent: QWidget, groups: Mapping[str, Sequence[tuple[str, str]]]) -> None:
        super().__init__(parent, tr("Shortcuts"), None)
        self.tree = with_properties(QTreeWidget(), columnCount=2, accessibleName=tr("Shortcuts"))
        with_properties(self.tree, rootIsDecorated=False, itemsExpandable=False, headerHidden=True)
        bold = self.font()
        bold.setBold(True)
        for title, entries in groups.items():
            group = QTreeWidgetItem(self.tree, [title])
            group.setFont(0, bold)
            for entry in entries:
                QTreeWidgetItem(group, list(entry))
        self.tree.expandAll()
        self.tree.header().setSectionResizeMode(0, QHeaderView.ResizeMode.ResizeToContents)
        self.set_body(self.tree)
        self.resize(620, 620)


def help_menu(window: QWidget, text_scale: Option[float], menus: Sequence[Menu]) -> Menu:
    """The last menu, which lists the keys of the others."""
    shortcuts = Action("shortcuts", tr("&Shortcuts"), lambda: _show_shortcuts(window, [*menus, menu]), ["F1"])
    about = Action("about", tr("&About Dungeon Studio"), partial(_show_about, window))
    rules = Action(
        "rules", tr("&Rules of the Problem"), partial(_show_rules, window, text_scale), ["Shift+F1"]
    )
    menu: Menu = Menu(tr("&Help"), [rules, shortcuts, about])
    return menu


def _show_rules(window: QWidget, text_scale: Option[float]) -> None:
    rules = [
        tr("A dungeon is a block of cells in levels, rows and columns. Each cell is a wall (#) or open (.)."),
        tr("You start at S, and must reach the exit, E."),
        tr("A move goes to the next open cell north, south, east, west, up or down, and takes one minute."),
        tr("You cannot move diagonally, through a wall, or out of the block."),
        tr(
            "The answer is the fewest minutes, as in “{escaped}”, or “{trapped}” if there is no way out.",
            escaped=answer_line(11),
            trapped=answer_line(None),
        ),
    ]
    text = round(15 * text_scale.value)
    label = with_properties(Label("\n\n".join(rules), wrap=True), minimumWidth=text * 36)
    label.setFont(font(text))
    dialog = Dialog(window, tr("Rules of the Problem"), None)
    dialog.set_body(label)
    run_modally(dialog)


def _show_shortcuts(window: QWidget, menus: Sequence[Menu]) -> None:
    groups = {
        tr("Pointer in the grid and the sheet"): [
            (tr("Paint, or move S or E"), tr("Left drag")),
            (tr("Erase"), tr("Right drag")),
            (tr("Line from the last stroke"), tr("Shift+click")),
            (tr("Follow the route to another level"), tr("{key}+click on a stair", key=CTRL)),
            (tr("Move the side views"), tr("{key}+drag", key=CTRL)),
            (tr("Pan"), tr("Scroll, middle drag")),
            (tr("Zoom at the pointer"), tr("{key}+wheel, pinch", key=CTRL)),
        ],
        tr("Pointer in the lists"): [
            (tr("Choose several levels or dungeons"), tr("Shift+click, {key}+click", key=CTRL)),
            (tr("Reorder them"), tr("Left drag")),
        ],
        tr("Pointer in the 3D view"): [
            (tr("Orbit"), tr("Left drag")),
            (tr("Pan"), tr("Middle or right drag")),
            (tr("Zoom"), tr("Wheel, pinch")),
            (tr("Space between levels"), tr("Shift+wheel")),
            (tr("Go to a level"), tr("Click")),
        ],
    }
    for menu in menus:
        keyed = [(title, ", ".join(key_names(each.keys))) for title, each in menu.actions()]
        groups[without_mnemonic(menu.title)] = [entry for entry in keyed if entry[1]]
    groups[tr("While presenting")] = [(tr("Change a wall, or move S or E"), tr("Click, left drag"))]
    ShortcutsDialog(window, groups).show_modeless()


def _show_about(window: QWidget) -> None:
    picture = Label()
    picture.setPixmap(app_icon().pixmap(72))
    words = tr("Draws, solves and demonstrates the 3D dungeons\nof Dungeon Master (POJ 2251, UVa 532).")
    heading = Label(f"Dungeon Studio {version()}", "heading")
    dialog = Dialog(window, tr("About Dungeon Studio"), None)
    dialog.set_body(row(picture, column(heading, Label(words)), spacing=16))
    run_modally(dialog)
