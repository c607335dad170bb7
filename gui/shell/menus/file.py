"""The File menu."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QApplication, QMenu

from dungeon_studio.core.translation import tr
from dungeon_studio.gui.flows.files import examples
from dungeon_studio.gui.flows.flows import Flows
from dungeon_studio.gui.state.workspace import Workspace
from dungeon_studio.gui.window.actions import SEPARATOR, Action, Menu
from dungeon_studio.gui.window.conditions import Conditions
from dungeon_studio.gui.window.feature import MenuEntries, MenuGroup

StandardKey = QKeySequence.StandardKey


# fmt: off
def file_menu(
    state: Workspace, flows: Flows, examples_submenu: QMenu, features: MenuEntries,
    new_window: Callable[[], None], quit: Callable[[], None],
) -> Menu:
    can, files, io, export = Conditions(state), flows.files, flows.import_export, flows.text_export.run
    recent = _recent_menu(flows)
    for menu in (recent, examples_submenu):
        state.editor.mode_changed.connect(lambda menu=menu: menu.setEnabled(can.writable()))
    ask_for_blank = partial(flows.commands.ask_for_blank, tr("New File"), tr("Create"))

    def close() -> None:
        """Close the active window. On macOS the manual and the comparison share the editor's menus."""
        (QApplication.activeWindow() or flows.ui.window).close()

    return Menu(tr("&File"), [
        Action("new", tr("&New…"), partial(files.new, ask_for_blank), [StandardKey.New], "new", can.writable,
               tr("Begin a new file, with a dungeon of the size that you choose.")),
        Action("new_window", tr("New &Window"), new_window, when=can.writable,
               tip=tr("Open another window, to work on two files or copy dungeons between them.")),
        Action("open", tr("&Open…"), files.open, [StandardKey.Open], "open", can.writable,
               tr("Open a judge's input file, or a zip of tests.")),
        *features[MenuGroup.OPEN],
        recent,
        examples_submenu,
        Action("import", tr("Add Dungeons from F&iles…"), io.import_files, ["Ctrl+I"], when=can.writable,
               tip=tr("Add the dungeons of other files to this one.")),
        SEPARATOR,
        Action("save", tr("&Save"), files.save, [StandardKey.Save], "save",
               tip=tr("Save all the dungeons as a judge's input file.")),
        Action("save_as", tr("Save &As…"), files.save_as, [StandardKey.SaveAs, "Ctrl+Shift+S"]),
        SEPARATOR,
        Action("export_text", tr("E&xport Input, Answers or a Test Set…"), export, when=can.tell_answers,
               tip=tr("Write all or the chosen dungeons as an input file, an answer file or "
                      "a set of tests.")),
        Action("export_dungeon", tr("Export the Chosen Dungeons…"), partial(export, only_chosen=True),
               when=can.tell_answers, in_menu=False),
        *features[MenuGroup.EXPORT],
        *features[MenuGroup.PRINT],
        SEPARATOR,
        Action("close", tr("&Close Window"), close, ["Ctrl+W"]),
        Action("quit", tr("&Quit"), quit, [StandardKey.Quit, "Ctrl+Q"]),
    ])


def examples_menu(flows: Flows) -> QMenu:
    menu = QMenu(tr("Open &Example"), flows.ui.window)
    for title, path in examples().items():
        menu.addAction(title, partial(flows.perform, flows.files.open_example, path))
    return menu


def _recent_menu(flows: Flows) -> QMenu:
    def fill() -> None:
        menu.clear()
        for path in flows.files.recent:
            title = f"{path.name}   ({path.parent})".replace("&", "&&").replace("\t", " ")
            menu.addAction(title, partial(flows.perform, flows.files.open, path))
        if menu.isEmpty():
            menu.addAction(tr("No recent files")).setEnabled(False)

    menu = QMenu(tr("Open &Recent"), flows.ui.window)
    menu.aboutToShow.connect(fill)
    return menu
# fmt: on
