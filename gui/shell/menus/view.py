"""The View menu."""

from functools import partial

from dungeon_studio.core.translation import tr
from dungeon_studio.gui.drawing.stack.projection import Camera
from dungeon_studio.gui.shell.menus.language import language_menu
from dungeon_studio.gui.state.options import Option
from dungeon_studio.gui.state.workspace import Workspace
from dungeon_studio.gui.window.actions import SEPARATOR, Action, Check, Menu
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
        Action("sheet", tr("&Sheet"), Check(options.view, "sheet", "grid"), ["F2"], "sheet", can.any_dungeon,
               tr("All levels side by side")),
        Action("side_views", tr("Si&de Views"), Check(options.side_views), ["F8"], "side-views",
               can.any_dungeon, tr("The two vertical sections through the cursor")),
        Action("stack", tr("Large &3D View"), lambda: view.set(view.previous if shows_stack() else "stack"),
               ["F4"], "stack", can.any_dungeon, checked=shows_stack),
        *features[MenuGroup.VIEW],
        SEPARATOR,
        Action("zoom_in", tr("Zoom &In"), partial(centre.zoom, 1.25), ["Ctrl++", "Ctrl+="],
               when=can.any_dungeon),
        Action("zoom_out", tr("Zoom &Out"), partial(centre.zoom, 0.8), ["Ctrl+-"], when=can.any_dungeon),
        Action("fit", tr("&Fit"), centre.fit, ["Ctrl+0"], "fit", can.any_dungeon),
        Action("reset_stack", tr("&Reset 3D View"), partial(centre.camera.set, Camera()), (), "fit"),
        SEPARATOR,
        Action("neighbours", tr("&Neighbouring Levels"), Check(options.neighbours), ["F3"], "neighbours",
               tip=tr("The open cells of the levels above and below show through")),
        Action("links", tr("&Ways Up and Down"), Check(options.links)),
        Action("parents", tr("&Arrows to Parents"), Check(options.parents), ["P"], "parents",
               tip=tr("Each cell that the search has found points to the one that found it")),
        Action("from_zero", tr("Count Cells from &0"), Check(options.from_zero)),
        Menu(tr("&Theme"), [
            Action(f"theme_{name}", text, Check(theme, name, name)) for name, text in themes.items()
        ]),
        language_menu(window, state.settings, state.messages),
        Menu(tr("Pane&ls"), [
            *(dock.toggleViewAction() for dock in window.panels.docks.values()),
            SEPARATOR,
            Action("reset_layout", tr("&Reset Layout"), window.panels.reset, when=can.writable),
        ]),
    ])
# fmt: on
