"""Every action, in its menu, with its keys. A new action is one row."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QKeySequence

from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.editing import cells, transforms
from dungeon_studio.core.editing.box import Box
from dungeon_studio.gui.shell import help
from dungeon_studio.gui.shell.actions import SEPARATOR, Action, Menu, Option

if TYPE_CHECKING:
    from dungeon_studio.gui.shell.controller import WindowController

Key = QKeySequence.StandardKey

TURNS: dict[str, tuple[str, str, Callable[[Dungeon], Dungeon]]] = {
    "flip_columns": ("Flip &East–West", "H", partial(transforms.flip, axis=transforms.COLUMNS)),
    "flip_rows": ("Flip &North–South", "V", partial(transforms.flip, axis=transforms.ROWS)),
    "rotate_right": ("Rotate &Right", "Z", partial(transforms.rotate, clockwise=True)),
    "rotate_left": ("Rotate &Left", "Shift+Z", partial(transforms.rotate, clockwise=False)),
    "flip_levels": ("Flip &Top–Bottom", "", partial(transforms.flip, axis=transforms.LEVELS)),
}


class Table:
    def __init__(self, controller: WindowController) -> None:
        self.controller, self.work, self.document = controller, controller.work, controller.work.document

    def menus(self) -> list[Menu]:
        return [
            self.file(),
            self.edit(),
            self.tools(),
            self.dungeon(),
            self.level(),
            self.view(),
            self.solve(),
            self.help(),
        ]

    # When an action is enabled

    def writable(self) -> bool:
        return not self.work.options.now.presenting

    def any_dungeon(self) -> bool:
        return bool(self.document.dungeons)

    def editable(self) -> bool:
        return self.writable() and self.any_dungeon()

    def selected(self) -> bool:
        return self.writable() and self.work.selection.box is not None

    def solvable(self) -> bool:
        return self.any_dungeon() and not self.document.current.missing

    def has_level(self, offset: int) -> bool:
        return self.editable() and 0 <= self.document.level + offset < len(self.document.current.levels)

    def has_dungeon(self, offset: int) -> bool:
        return self.editable() and 0 <= self.document.place.dungeon + offset < len(self.document.dungeons)

    # The menus

    # fmt: off
    def file(self) -> Menu:
        controller, document = self.controller, self.document
        files, import_export = controller.files, controller.import_export
        return Menu("&File", [
            Action("new", "&New…", files.new, [Key.New], when=self.writable),
            Action("open", "&Open…", files.open, [Key.Open], "open", self.writable),
            controller.recent_menu,
            controller.examples_menu,
            SEPARATOR,
            Action("save", "&Save", files.save, [Key.Save], "save"),
            Action("save_as", "Save &As…", files.save_as, [Key.SaveAs, "Ctrl+Shift+S"]),
            SEPARATOR,
            Action("import", "&Import…", import_export.import_file, ["Ctrl+I"], when=self.writable),
            Menu("E&xport", [
                Action("export_dungeon", "This &Dungeon…", when=self.any_dungeon, effect=lambda:
                       import_export.export_dungeons([document.current], str(document.place.dungeon + 1))),
                Action("export_all", "&All Dungeons…",
                       lambda: import_export.export_dungeons(document.dungeons, "copy")),
                Action("export_answers", "A&nswers…", import_export.export_answers, when=self.any_dungeon),
                Action("export_picture", "&Picture…", controller.export_picture, ["Ctrl+E"],
                       when=self.any_dungeon),
            ]),
            Action("check", "Check for &Judge", import_export.check_for_judge, ["F7"]),
            SEPARATOR,
            Action("close", "&Close Window", controller.window.close, ["Ctrl+W"]),
            Action("quit", "&Quit", controller.application.quit, [Key.Quit, "Ctrl+Q"]),
        ])

    def edit(self) -> Menu:
        work, document = self.work, self.document
        clipboard, import_export = self.controller.clipboard, self.controller.import_export
        return Menu("&Edit", [
            Action("undo", "&Undo", document.undo, [Key.Undo], "undo",
                   lambda: self.writable() and (document.history.done or work.editor.gesture)),
            Action("redo", "&Redo", document.redo, [Key.Redo, "Ctrl+Shift+Z", "Ctrl+Y"], "redo",
                   lambda: self.writable() and document.history.undone),
            SEPARATOR,
            Action("cut", "Cu&t", clipboard.cut, [Key.Cut], when=self.editable),
            Action("copy", "&Copy", clipboard.copy, [Key.Copy], when=self.any_dungeon),
            Action("paste", "&Paste", clipboard.paste, [Key.Paste], when=self.writable),
            Action("delete", "&Delete", clipboard.delete, ["Del", "Backspace"], when=self.editable),
            Menu("Copy &As", [
                Action("copy_dungeon", "This &Dungeon as Judge Text",
                       lambda: import_export.copy_dungeons([document.current]), when=self.any_dungeon),
                Action("copy_all", "&All Dungeons as Judge Text",
                       lambda: import_export.copy_dungeons(document.dungeons), ["Ctrl+Shift+C"]),
                Action("copy_answers", "A&nswers", import_export.copy_answers, when=self.any_dungeon),
                Action("copy_directions", "Di&rections", import_export.copy_directions, (), "copy",
                       lambda: work.solver.current and work.solver.current.route, "Copy them as text"),
                Action("copy_picture", "&Picture", self.controller.copy_picture, when=self.any_dungeon),
            ]),
            SEPARATOR,
            Action("select_all", "Select A&ll", work.select_all, [Key.SelectAll], when=self.editable),
            Menu("&Selection", [
                Action(f"selection_{name}", text,
                       partial(self.controller.commands.transform_selection, text.replace("&", ""), change),
                       [key], when=self.selected)
                for name, (text, key, change) in TURNS.items()
            ]),
            Action("escape", "Ca&ncel", work.escape, ["Esc"], mid_stroke=True),
        ])

    def tools(self) -> Menu:
        def choice(option: str, name: str, text: str, keys: list[str], tip: str = "") -> Action:
            effect = Option(option, name, name)
            return Action(f"{option}_{name}", text, effect, keys, f"{option}-{name}", self.editable, tip)

        editor = self.work.editor
        return Menu("&Tools", [
            choice("tool", "brush", "&Brush", ["B"], "Paints the chosen material; the right button erases"),
            choice("tool", "dig", "&Dig", ["D"], "Opens cells, whatever the material"),
            choice("tool", "line", "&Line", ["L"]),
            choice("tool", "rectangle", "&Rectangle", ["R"]),
            choice("tool", "fill", "&Fill", ["F"]),
            choice("tool", "select", "Sele&ct", ["M"]),
            SEPARATOR,
            choice("material", "wall", "&Wall", ["1"]),
            choice("material", "open", "&Open", ["2"]),
            choice("material", "start", "&Start", ["3", "S"]),
            choice("material", "exit", "&Exit", ["4", "E"]),
            Action("swap", "Swa&p Wall and Open", editor.swap_material, ["X"], when=self.editable),
            SEPARATOR,
            Action("larger", "Lar&ger Brush", partial(editor.resize_brush, 1), ["]"], when=self.editable),
            Action("smaller", "S&maller Brush", partial(editor.resize_brush, -1), ["["], when=self.editable),
            Action("filled", "F&illed Rectangles", Option("filled"), ["Shift+R"], "filled", self.editable),
            Action("all_levels", "&All Levels", Option("all_levels"), ["A"], "all-levels", self.editable,
                   "Tools act on every level at once, as for a shaft"),
        ])

    def dungeon(self) -> Menu:
        document, commands, files = self.document, self.controller.commands, self.controller.files

        def move(by: int) -> None:
            commands.move(document.place.dungeon, document.place.dungeon + by)

        def go(by: int) -> None:
            document.go(dungeon=max(0, min(document.place.dungeon + by, len(document.dungeons) - 1)))

        return Menu("&Dungeon", [
            Action("add_dungeon", "&Add Dungeon…",
                   lambda: commands.add(files.ask_for_blank("Add Dungeon", "Add")),
                   ["Ctrl+Shift+N"], "add", self.writable),
            Action("generate", "&Generate…", commands.generate, ["Ctrl+G"], "generate", self.writable),
            Action("duplicate_dungeon", "D&uplicate Dungeon", commands.duplicate, (), "copy", self.editable),
            Action("delete_dungeon", "&Delete Dungeon", commands.delete, (), "delete", self.editable),
            SEPARATOR,
            Action("previous_dungeon", "&Previous Dungeon", partial(go, -1), ["Ctrl+PgUp", "Ctrl+Up"],
                   when=self.any_dungeon),
            Action("next_dungeon", "&Next Dungeon", partial(go, 1), ["Ctrl+PgDown", "Ctrl+Down"],
                   when=self.any_dungeon),
            Action("dungeon_earlier", "Move &Earlier", partial(move, -1), when=partial(self.has_dungeon, -1)),
            Action("dungeon_later", "Move &Later", partial(move, 1), when=partial(self.has_dungeon, 1)),
            SEPARATOR,
            Action("resize", "&Resize…", commands.resize, ["Ctrl+R"], when=self.editable),
            Menu("&Flip and Rotate", [
                Action(name, text, partial(commands.transform, text.replace("&", ""), change),
                       when=self.editable)
                for name, (text, _, change) in TURNS.items()
            ]),
        ])

    def level(self) -> Menu:
        document, commands = self.document, self.controller.commands

        def move(by: int) -> None:
            commands.move_level(document.level, document.level + by)

        def go(by: int) -> None:
            self.work.editor.go_to_level(document.level + by)

        def change(name: str, text: str, edit: Callable[[Dungeon, Box], Dungeon]) -> Action:
            effect = partial(commands.change_level, f"{name.title()} Level", edit)
            return Action(f"{name}_level", text, effect, when=self.editable)

        return Menu("&Level", [
            Action("level_above", "Level &Above", partial(go, -1), ["PgUp", "Up"], when=self.any_dungeon,
                   presenting_keys=["Up"], mid_stroke=True),
            Action("level_below", "Level &Below", partial(go, 1), ["PgDown", "Down"], when=self.any_dungeon,
                   presenting_keys=["Down"], mid_stroke=True),
            SEPARATOR,
            Action("insert_above", "Insert Level Ab&ove", partial(commands.insert_level, False),
                   ["Ctrl+Shift+L"], when=self.editable),
            Action("insert_below", "&Insert Level Below", partial(commands.insert_level, True), ["Ctrl+L"],
                   "add", self.editable),
            Action("duplicate_level", "Du&plicate Level", commands.duplicate_level, ["Ctrl+D"], "copy",
                   self.editable),
            Action("delete_level", "&Delete Level", commands.delete_level, (), "delete",
                   lambda: self.has_level(-1) or self.has_level(1)),
            Action("level_up", "Move &Up", partial(move, -1), ["Ctrl+Shift+Up"],
                   when=partial(self.has_level, -1)),
            Action("level_down", "Move Dow&n", partial(move, 1), ["Ctrl+Shift+Down"],
                   when=partial(self.has_level, 1)),
            SEPARATOR,
            change("clear", "&Clear", partial(cells.fill, wall=False)),
            change("fill", "&Fill", partial(cells.fill, wall=True)),
            change("invert", "In&vert", cells.invert),
        ])

    def view(self) -> Menu:
        window = self.controller.window
        return Menu("&View", [
            Action("sheet", "&Sheet", Option("view", "sheet", "grid"), ["F2"], "sheet", self.any_dungeon,
                   "All levels side by side"),
            Action("stack", "Large &3D View", Option("view", "stack", "grid"), ["F4"], "stack",
                   self.any_dungeon),
            Action("present", "&Present", Option("presenting"), [Key.FullScreen, "F11"], "present",
                   self.any_dungeon, "Fill the screen; Esc comes back"),
            SEPARATOR,
            Action("zoom_in", "Zoom &In", partial(window.zoom, 1.25), ["Ctrl++", "Ctrl+="],
                   when=self.any_dungeon),
            Action("zoom_out", "Zoom &Out", partial(window.zoom, 0.8), ["Ctrl+-"], when=self.any_dungeon),
            Action("fit", "&Fit", window.fit, ["Ctrl+0"], "fit", self.any_dungeon),
            Action("reset_stack", "&Reset 3D View", window.reset_stack, (), "fit"),
            SEPARATOR,
            Action("neighbours", "&Neighbouring Levels", Option("neighbours"), ["F3"], "neighbours",
                   tip="The open cells of the levels above and below show through"),
            Action("links", "&Ways Up and Down", Option("links")),
            Action("from_zero", "Count Cells from &0", Option("from_zero")),
            Menu("&Theme", [
                Action(f"theme_{name}", f"&{name.title()}", Option("theme", name, name))
                for name in ("system", "light", "dark")
            ]),
            Menu("Pane&ls", [
                *(dock.toggleViewAction() for dock in window.docks.values()),
                SEPARATOR,
                Action("reset_layout", "&Reset Layout", window.reset_layout, when=self.writable),
            ]),
        ])

    def solve(self) -> Menu:
        work, playback = self.work, self.work.playback
        return Menu("&Solve", [
            Action("solve", "&Solve", work.solve, ["F5", "Ctrl+Return", "Ctrl+Enter"], "solve",
                   self.any_dungeon),
            Action("live", "&Live", Option("live"), ["Shift+F5"], "live",
                   tip="Solve again after every stroke"),
            Action("distances", "&Distances", Option("distances"), ["F6"], "distances",
                   tip="Colour each cell by its minutes from S"),
            Action("explain_trapped", "E&xplain Trapped Dungeons", Option("explain_trapped")),
            Action("dig_out", "Di&g the Fewest Walls", self.controller.commands.dig_out,
                   when=lambda: self.writable() and work.solver.current and work.solver.current.trap),
            SEPARATOR,
            Action("play", "&Play or Pause", playback.toggle, ["Space"], "play", self.solvable),
            Action("back", "Step &Back", partial(playback.step, -1), ["Left"], "back", self.solvable,
                   presenting_keys=["Left", "PgUp"]),
            Action("forward", "Step &Forward", partial(playback.step, 1), ["Right"], "forward", self.solvable,
                   presenting_keys=["Right", "PgDown"]),
            Action("first", "To the Begi&nning", partial(playback.seek, 0), ["Home"], "first", self.solvable),
            Action("last", "To the &End", partial(playback.seek, -1), ["End"], "last", self.solvable),
            Action("faster", "F&aster", partial(playback.change_speed, 1), ["+", "="]),
            Action("slower", "Slo&wer", partial(playback.change_speed, -1), ["-"]),
            Action("by_dequeue", "One De&queue at a Time", Option("by_dequeue"), ["Q"], "queue",
                   tip="Step through the queue, not minute by minute"),
            Action("follow", "F&ollow Between Levels", Option("follow")),
            SEPARATOR,
            Action("test_solution", "&Test My Solution…", self.controller.test_solution, ["Ctrl+T"],
                   when=self.writable),
        ])

    def help(self) -> Menu:
        window = self.controller.window
        return Menu("&Help", [
            Action("shortcuts", "&Shortcuts", lambda: help.show_shortcuts(window, self.menus()), ["F1"]),
            Action("about", "&About Dungeon Studio", partial(help.show_about, window)),
        ])
    # fmt: on
