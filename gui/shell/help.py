"""The Help menu."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from dungeon_studio.core.commands.dispatch import version
from dungeon_studio.core.translation import tr, without_mnemonic
from dungeon_studio.gui.shell.actions import Action, Menu, key_names
from dungeon_studio.gui.views.dialogs.shortcuts import ShortcutsDialog
from dungeon_studio.gui.widgets.dialog import Dialog, run_modally
from dungeon_studio.gui.widgets.labels import CTRL, Label
from dungeon_studio.gui.widgets.layouts import column, row
from dungeon_studio.gui.widgets.style import app_icon


def help_menu(window: QWidget, menus: Sequence[Menu]) -> Menu:
    """The last menu, which lists the keys of the others."""
    shortcuts = Action("shortcuts", tr("&Shortcuts"), lambda: _show_shortcuts(window, [*menus, menu]), ["F1"])
    about = Action("about", tr("&About Dungeon Studio"), partial(_show_about, window))
    menu: Menu = Menu(tr("&Help"), [shortcuts, about])
    return menu


def _show_shortcuts(window: QWidget, menus: Sequence[Menu]) -> None:
    groups = {
        tr("Pointer in the grid and the sheet"): [
            (tr("Paint, or move S or E"), tr("Left drag")),
            (tr("Erase"), tr("Right drag")),
            (tr("Line from the last stroke"), tr("Shift+click")),
            (tr("Follow the path to another level"), tr("{key}+click on ▲ or ▼", key=CTRL)),
            (tr("Pan"), tr("Scroll, middle drag")),
            (tr("Zoom at the pointer"), tr("{key}+wheel, pinch", key=CTRL)),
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
    groups[tr("While presenting")] = [
        (title, ", ".join(key_names(each.presenting_keys)))
        for menu in menus
        for title, each in menu.actions()
        if each.presenting_keys
    ]
    ShortcutsDialog(window, groups).show_modeless()


def _show_about(window: QWidget) -> None:
    picture = Label()
    picture.setPixmap(app_icon().pixmap(72))
    words = Label(
        tr("Draws, solves and demonstrates the 3D dungeons\nof Dungeon Master (POJ 2251, UVa 532).")
    )
    dialog = Dialog(window, tr("About Dungeon Studio"), None)
    dialog.set_body(row(picture, column(Label(f"Dungeon Studio {version()}", "heading"), words), spacing=16))
    run_modally(dialog)
