"""The View menu."""

from functools import partial

from dungeon_studio.core.translation import tr
from dungeon_studio.gui.drawing.stack.projection import Camera
from dungeon_studio.gui.shell.menus.language import language_menu
from dungeon_studio.gui.state.options import Option
from dungeon_studio.gui.state.workspace import Workspace
from dungeon_studio.gui.window.actions import SEPARATOR, Action, Menu, Toggle
from dungeon_studio.gui.window.central_view import CentralView
from dungeon_studio.gui.window.conditions import Conditions
from dungeon_studio.gui.window.feature import MenuEntries, MenuGroup
from dungeon_studio.gui.window.main_window import MainWindow


# fmt: off
def view_menu(
    window: MainWindow, state: Workspace, centre: CentralView, theme: Option[str], features: MenuEntries
) -> Menu:
    can, options, view = Conditions(state), state.options, state.options.view

    def shows_stack() -> bool:
        return view.value == "stack"

    themes = {"system": tr("&System"), "light": tr("&Light"), "dark": tr("&Dark")}
    return Menu(tr("&View"), [
        Action("grid", tr("&One Level"), Toggle(view, "grid", "grid"), when=can.any_dungeon,
               tip=tr("Show one level at a time.")),
        Action("sheet", tr("&All Levels"), Toggle(view, "sheet", "grid"), ["F2"], when=can.any_dungeon,
               tip=tr("Show all the levels side by side.")),
        Action("stack", tr("&3D"), lambda: view.set(view.previous if shows_stack() else "stack"), ["F4"],
               when=can.any_dungeon, checked=shows_stack,
               tip=tr("Show the levels above one another, in three dimensions.")),
        SEPARATOR,
        Action("side_views", tr("Si&de Views (Vertical Cuts)"), Toggle(options.side_views), ["F8"],
               "side-views", can.any_dungeon,
               tr("Add two vertical cuts through the dungeon, in which you can draw too.")),
        *features[MenuGroup.VIEW],
        SEPARATOR,
        Action("zoom_in", tr("Zoom &In"), partial(centre.zoom, 1.25), ["Ctrl++", "Ctrl+="],
               when=can.any_dungeon),
        Action("zoom_out", tr("Zoom O&ut"), partial(centre.zoom, 0.8), ["Ctrl+-"], when=can.any_dungeon),
        Action("fit", tr("Zoom to &Fit"), centre.fit, ["Ctrl+0"], when=can.any_dungeon),
        Action("reset_stack", tr("&Reset 3D View"), partial(centre.camera.set, Camera()), (), "fit",
               tip=tr("Turn and zoom the 3D view back to how it began."), in_menu=False),
        SEPARATOR,
        Action("stairs", tr("Mark &Stairs, Where One Can Go Up or Down"), Toggle(options.stairs),
               tip=tr("Mark the cells from which one can go up or down a level.")),
        Action("neighbours", tr("Overlay the Levels Above and &Below"), Toggle(options.neighbours), ["F3"],
               tip=tr("Let the open cells of the levels above and below show through.")),
        Action("from_zero", tr("Number Levels, Rows and Columns from &0"), Toggle(options.from_zero),
               tip=tr("Count as an array does, and not from 1.")),
        SEPARATOR,
        Menu(tr("&Theme"), [
            Action(f"theme_{name}", text, Toggle(theme, name, name)) for name, text in themes.items()
        ]),
        language_menu(window, state.settings, state.messages),
        Menu(tr("Pane&ls"), [
            *(dock.toggleViewAction() for dock in window.panels.docks.values()),
            SEPARATOR,
            Action("reset_layout", tr("&Reset Layout"), window.panels.reset, when=can.writable),
        ]),
    ])
# fmt: on
