"""The Help menu."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from dungeon_studio.core.commands.dispatch import version
from dungeon_studio.gui.shell.actions import Menu, key_names, plain
from dungeon_studio.gui.views.dialogs.shortcuts import ShortcutsDialog
from dungeon_studio.gui.widgets.dialog import Dialog
from dungeon_studio.gui.widgets.labels import CTRL, Label
from dungeon_studio.gui.widgets.layouts import column, row
from dungeon_studio.gui.widgets.style import app_icon

POINTER = {
    "Pointer in the grid and the sheet": [
        ("Paint, or move S or E", "Left drag"),
        ("Erase", "Right drag"),
        ("Line from the last stroke", "Shift+click"),
        ("Follow the path to another level", f"{CTRL}+click on ▲ or ▼"),
        ("Pan", "Scroll, middle drag"),
        ("Zoom at the pointer", f"{CTRL}+wheel, pinch"),
    ],
    "Pointer in the 3D view": [
        ("Orbit", "Left drag"),
        ("Pan", "Middle or right drag"),
        ("Zoom", "Wheel, pinch"),
        ("Space between levels", "Shift+wheel"),
        ("Go to a level", "Click"),
    ],
}


def show_shortcuts(window: QWidget, menus: Sequence[Menu]) -> None:
    groups = dict(POINTER)
    for menu in menus:
        keyed = [(title, ", ".join(key_names(each.keys))) for title, each in menu.actions()]
        groups[plain(menu.title)] = [entry for entry in keyed if entry[1]]
    groups["While presenting"] = [
        (title, ", ".join(key_names(each.presenting_keys)))
        for menu in menus
        for title, each in menu.actions()
        if each.presenting_keys
    ]
    ShortcutsDialog(window, groups).show_alongside()


def show_about(window: QWidget) -> None:
    picture = Label()
    picture.setPixmap(app_icon().pixmap(72))
    words = Label("Draws, solves and demonstrates the 3D dungeons\nof Dungeon Master (POJ 2251, UVa 532).")
    dialog = Dialog(window, "About Dungeon Studio", None)
    dialog.set_body(row(picture, column(Label(f"Dungeon Studio {version()}", "heading"), words), spacing=16))
    dialog.ask()
