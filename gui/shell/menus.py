"""The table of actions, menu by menu. A new action is one row."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMenu

from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.editing import cells
from dungeon_studio.core.editing.box import Box
from dungeon_studio.core.editing.transforms import COLUMNS, LEVELS, ROWS, flip, rotate
from dungeon_studio.core.translation import tr, without_mnemonic
from dungeon_studio.gui.drawing.stack.projection import Camera
from dungeon_studio.gui.flows.dungeon_commands import DungeonCommands, Transform
from dungeon_studio.gui.flows.files import examples
from dungeon_studio.gui.flows.judge_check import check_for_judge
from dungeon_studio.gui.shell.actions import SEPARATOR, Action, Check, Menu
from dungeon_studio.gui.shell.central_view import CentralView
from dungeon_studio.gui.shell.flows import Flows
from dungeon_studio.gui.shell.main_window import MainWindow
from dungeon_studio.gui.state.options import BRUSH_SIZES, Option
from dungeon_studio.gui.state.playback import SPEEDS
from dungeon_studio.gui.state.tools import TOOLS
from dungeon_studio.gui.state.workspace import Workspace

Key = QKeySequence.StandardKey


class Conditions:
    def __init__(self, state: Workspace) -> None:
        self._document, self._selection, self._options = state.document, state.selection, state.options

    def writable(self) -> bool:
        return not self._options.presenting.value

    def any_dungeon(self) -> bool:
        return bool(self._document.dungeons)

    def editable(self) -> bool:
        return self.writable() and self.any_dungeon()

    def selected(self) -> bool:
        return self.writable() and self._selection.box is not None

    def solvable(self) -> bool:
        return self.any_dungeon() and not self._document.current.missing

    def has_level(self, offset: int) -> bool:
        return self.editable() and 0 <= self._document.level + offset < len(self._document.current.levels)

    def has_dungeon(self, offset: int) -> bool:
        return self.editable() and 0 <= self._document.place.dungeon + offset < len(self._document.dungeons)


# fmt: off
def file_menu(
    state: Workspace, flows: Flows, examples_submenu: QMenu, camera: Option[Camera], quit: Callable[[], None]
) -> Menu:
    can, document, files, io = Conditions(state), state.document, flows.files, flows.import_export
    recent = _recent_menu(flows)
    for menu in (recent, examples_submenu):
        state.options.presenting.changed.connect(lambda menu=menu: menu.setEnabled(can.writable()))
    ask_for_blank = partial(flows.commands.ask_for_blank, tr("New File"), tr("Create"))
    return Menu(tr("&File"), [
        Action("new", tr("&New…"), partial(files.new, ask_for_blank), [Key.New], when=can.writable),
        Action("open", tr("&Open…"), files.open, [Key.Open], "open", can.writable),
        recent,
        examples_submenu,
        SEPARATOR,
        Action("save", tr("&Save"), files.save, [Key.Save], "save"),
        Action("save_as", tr("Save &As…"), files.save_as, [Key.SaveAs, "Ctrl+Shift+S"]),
        SEPARATOR,
        Action("import", tr("&Import…"), io.import_file, ["Ctrl+I"], when=can.writable),
        Menu(tr("E&xport"), [
            Action("export_dungeon", tr("This &Dungeon…"),
                   lambda: io.export_dungeons([document.current], str(document.place.dungeon + 1)),
                   when=can.any_dungeon),
            Action("export_all", tr("&All Dungeons…"), lambda: io.export_dungeons(document.dungeons, "copy")),
            Action("export_answers", tr("A&nswers…"), io.export_answers, when=can.any_dungeon),
            Action("export_picture", tr("&Picture…"), lambda: flows.pictures.export(camera.value),
                   ["Ctrl+E"], when=can.any_dungeon),
        ]),
        Action("check", tr("Check for &Judge"), partial(check_for_judge, document, flows.ui), ["F7"]),
        SEPARATOR,
        Action("close", tr("&Close Window"), flows.ui.window.close, ["Ctrl+W"]),
        Action("quit", tr("&Quit"), quit, [Key.Quit, "Ctrl+Q"]),
    ])


def examples_menu(flows: Flows) -> QMenu:
    menu = QMenu(tr("&Examples"), flows.ui.window)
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


def edit_menu(state: Workspace, flows: Flows, camera: Option[Camera]) -> Menu:
    can, document, clipboard, io = Conditions(state), state.document, flows.clipboard, flows.import_export

    def undo_text() -> str:
        steps = document.history.done
        return tr("&Undo {edit}", edit=steps[-1].label) if steps else tr("&Undo")

    def redo_text() -> str:
        steps = document.history.undone
        return tr("&Redo {edit}", edit=steps[-1].label) if steps else tr("&Redo")

    return Menu(tr("&Edit"), [
        Action("undo", tr("&Undo"), document.undo, [Key.Undo], "undo",
               lambda: can.writable() and (document.history.done or state.editor.gesture),
               text_now=undo_text),
        Action("redo", tr("&Redo"), document.redo, [Key.Redo, "Ctrl+Shift+Z", "Ctrl+Y"], "redo",
               lambda: can.writable() and document.history.undone, text_now=redo_text),
        SEPARATOR,
        Action("cut", tr("Cu&t"), clipboard.cut, [Key.Cut], when=can.editable),
        Action("copy", tr("&Copy"), clipboard.copy, [Key.Copy], when=can.any_dungeon),
        Action("paste", tr("&Paste"), clipboard.paste, [Key.Paste], when=can.writable),
        Action("delete", tr("&Delete"), clipboard.delete, ["Del", "Backspace"], when=can.editable),
        Menu(tr("Copy &As"), [
            Action("copy_dungeon", tr("This &Dungeon as Judge Text"),
                   lambda: io.copy_dungeons([document.current]), when=can.any_dungeon),
            Action("copy_all", tr("&All Dungeons as Judge Text"),
                   lambda: io.copy_dungeons(document.dungeons), ["Ctrl+Shift+C"]),
            Action("copy_answers", tr("A&nswers"), io.copy_answers, when=can.any_dungeon),
            Action("copy_directions", tr("Di&rections"), io.copy_directions, (), "copy",
                   lambda: state.solver.current and state.solver.current.route, tr("Copy them as text")),
            Action("copy_picture", tr("&Picture"), lambda: flows.pictures.copy(camera.value),
                   when=can.any_dungeon),
        ]),
        SEPARATOR,
        Action("select_all", tr("Select A&ll"), state.editor.select_all, [Key.SelectAll], when=can.editable),
        Menu(tr("&Selection"), [
            Action(f"selection_{name}", text,
                   partial(flows.commands.transform_selection, without_mnemonic(text), transform),
                   [key], when=can.selected)
            for name, text, key, transform in flips_and_turns()
        ]),
        Action("escape", tr("Ca&ncel"), state.escape, ["Esc"], mid_stroke=True),
    ])


def tools_menu(state: Workspace) -> Menu:
    editable, options = Conditions(state).editable, state.options

    def material(name: str, text: str, *keys: str) -> Action:
        effect = Check(options.material, name, name)
        return Action(f"material_{name}", text, effect, keys, f"material_{name}", editable)

    def resize_brush(steps: int) -> Callable[[], None]:
        return partial(options.brush_size.step, BRUSH_SIZES, steps)

    return Menu(tr("&Tools"), [
        *(Action(tool.name, tr(tool.text), Check(options.tool, tool, tool), [tool.key], tool.name, editable,
                 tr(tool.hint)) for tool in TOOLS),
        SEPARATOR,
        material("wall", tr("&Wall"), "1"),
        material("open", tr("&Open"), "2"),
        material("start", tr("&Start"), "3", "S"),
        material("exit", tr("&Exit"), "4", "E"),
        Action("swap", tr("Swa&p Wall and Open"), state.editor.swap_material, ["X"], when=editable),
        SEPARATOR,
        Action("larger", tr("Lar&ger Brush"), resize_brush(1), ["]"], when=editable),
        Action("smaller", tr("S&maller Brush"), resize_brush(-1), ["["], when=editable),
        Action("filled", tr("F&illed Rectangles"), Check(options.filled), ["Shift+R"], "filled", editable),
        Action("all_levels", tr("&All Levels"), Check(options.all_levels), ["A"], "all-levels", editable,
               tr("Tools act on every level at once, as for a shaft")),
    ])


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
        commands.move(document.place.dungeon, document.place.dungeon + by)

    def go(by: int) -> None:
        document.go(dungeon=max(0, min(document.place.dungeon + by, len(document.dungeons) - 1)))

    return Menu(tr("&Dungeon"), [
        Action("add_dungeon", tr("&Add Dungeon…"), commands.add, ["Ctrl+Shift+N"], "add", can.writable),
        Action("generate", tr("&Generate…"), commands.generate, ["Ctrl+G"], "generate", can.writable),
        Action("duplicate_dungeon", tr("D&uplicate Dungeon"), commands.duplicate, (), "copy", can.editable),
        Action("delete_dungeon", tr("&Delete Dungeon"), commands.delete, (), "delete", can.editable),
        SEPARATOR,
        Action("previous_dungeon", tr("&Previous Dungeon"), partial(go, -1), ["Ctrl+PgUp", "Ctrl+Up"],
               when=can.any_dungeon),
        Action("next_dungeon", tr("&Next Dungeon"), partial(go, 1), ["Ctrl+PgDown", "Ctrl+Down"],
               when=can.any_dungeon),
        Action("dungeon_earlier", tr("Move &Earlier"), partial(move, -1), when=partial(can.has_dungeon, -1)),
        Action("dungeon_later", tr("Move &Later"), partial(move, 1), when=partial(can.has_dungeon, 1)),
        SEPARATOR,
        Action("resize", tr("&Resize…"), commands.resize, ["Ctrl+R"], when=can.editable),
        Menu(tr("&Flip and Rotate"), [
            Action(name, text, partial(commands.transform, without_mnemonic(text), transform),
                   when=can.editable)
            for name, text, _, transform in flips_and_turns()
        ]),
    ])


def level_menu(state: Workspace, commands: DungeonCommands) -> Menu:
    can, document = Conditions(state), state.document

    def move(by: int) -> None:
        commands.move_level(document.level, document.level + by)

    def go(by: int) -> None:
        state.editor.go_to_level(document.level + by)

    def change(name: str, text: str, edit: Callable[[Dungeon, Box], Dungeon]) -> Action:
        return Action(name, text, partial(commands.change_level, without_mnemonic(text), edit),
                      when=can.editable)

    return Menu(tr("&Level"), [
        Action("level_above", tr("Level &Above"), partial(go, -1), ["PgUp", "Up"], when=can.any_dungeon,
               presenting_keys=["Up"], mid_stroke=True),
        Action("level_below", tr("Level &Below"), partial(go, 1), ["PgDown", "Down"], when=can.any_dungeon,
               presenting_keys=["Down"], mid_stroke=True),
        SEPARATOR,
        Action("insert_above", tr("Insert Level Ab&ove"), partial(commands.insert_level, False),
               ["Ctrl+Shift+L"], when=can.editable),
        Action("insert_below", tr("&Insert Level Below"), partial(commands.insert_level, True), ["Ctrl+L"],
               "add", can.editable),
        Action("duplicate_level", tr("Du&plicate Level"), commands.duplicate_level, ["Ctrl+D"], "copy",
               can.editable),
        Action("delete_level", tr("&Delete Level"), commands.delete_level, (), "delete",
               lambda: can.has_level(-1) or can.has_level(1)),
        Action("level_up", tr("Move &Up"), partial(move, -1), ["Ctrl+Shift+Up"],
               when=partial(can.has_level, -1)),
        Action("level_down", tr("Move Dow&n"), partial(move, 1), ["Ctrl+Shift+Down"],
               when=partial(can.has_level, 1)),
        SEPARATOR,
        change("clear_level", tr("&Clear Level"), partial(cells.fill, wall=False)),
        change("fill_level", tr("&Fill Level"), partial(cells.fill, wall=True)),
        change("invert_level", tr("In&vert Level"), cells.invert),
    ])


def view_menu(window: MainWindow, state: Workspace, centre: CentralView, theme: Option[str]) -> Menu:
    can, options = Conditions(state), state.options
    themes = {"system": tr("&System"), "light": tr("&Light"), "dark": tr("&Dark")}
    return Menu(tr("&View"), [
        Action("sheet", tr("&Sheet"), Check(options.view, "sheet", "grid"), ["F2"], "sheet", can.any_dungeon,
               tr("All levels side by side")),
        Action("stack", tr("Large &3D View"), Check(options.view, "stack", "grid"), ["F4"], "stack",
               can.any_dungeon),
        Action("present", tr("&Present"), Check(options.presenting),
               [QKeySequence.StandardKey.FullScreen, "F11"], "present", can.any_dungeon,
               tr("Fill the screen; Esc comes back")),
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
        Action("from_zero", tr("Count Cells from &0"), Check(options.from_zero)),
        Menu(tr("&Theme"), [
            Action(f"theme_{name}", text, Check(theme, name, name)) for name, text in themes.items()
        ]),
        Menu(tr("Pane&ls"), [
            *(dock.toggleViewAction() for dock in window.docks.values()),
            SEPARATOR,
            Action("reset_layout", tr("&Reset Layout"), window.reset_layout, when=can.writable),
        ]),
    ])


def solve_menu(state: Workspace, flows: Flows) -> Menu:
    can, options, solver, playback = Conditions(state), state.options, state.solver, state.playback
    return Menu(tr("&Solve"), [
        Action("solve", tr("&Solve"), flows.commands.solve, ["F5", "Ctrl+Return", "Ctrl+Enter"], "solve",
               can.any_dungeon, icon_colour="white"),
        Action("live", tr("&Live"), Check(options.live), ["Shift+F5"], "live",
               tip=tr("Solve again after every stroke")),
        Action("distances", tr("&Distances"), Check(options.distances), ["F6"], "distances",
               tip=tr("Colour each cell by its minutes from S")),
        Action("explain_trapped", tr("E&xplain Trapped Dungeons"), Check(options.explain_trapped)),
        Action("dig_out", tr("Di&g the Fewest Walls"), flows.commands.dig_out,
               when=lambda: can.writable() and solver.current and solver.current.trap),
        SEPARATOR,
        Action("play", tr("&Play or Pause"), playback.toggle, ["Space"], "play", can.solvable,
               icon_now=lambda: "pause" if playback.is_playing else None),
        Action("back", tr("Step &Back"), partial(playback.step, -1), ["Left"], "back", can.solvable,
               presenting_keys=["Left", "PgUp"]),
        Action("forward", tr("Step &Forward"), partial(playback.step, 1), ["Right"], "forward", can.solvable,
               presenting_keys=["Right", "PgDown"]),
        Action("first", tr("To the Begi&nning"), partial(playback.seek, 0), ["Home"], "first", can.solvable),
        Action("last", tr("To the &End"), partial(playback.seek, -1), ["End"], "last", can.solvable),
        Action("faster", tr("F&aster"), partial(options.speed.step, SPEEDS, 1), ["+", "="]),
        Action("slower", tr("Slo&wer"), partial(options.speed.step, SPEEDS, -1), ["-"]),
        Action("by_dequeue", tr("One De&queue at a Time"), Check(options.by_dequeue), ["Q"], "queue",
               tip=tr("Step through the queue, not minute by minute")),
        Action("follow", tr("F&ollow Between Levels"), Check(options.follow)),
        SEPARATOR,
        Action("test_solution", tr("&Test My Solution…"), lambda: flows.tester.show(), ["Ctrl+T"],
               when=can.writable),
    ])
# fmt: on
