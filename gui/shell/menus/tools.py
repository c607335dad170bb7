"""The Tools menu."""

from collections.abc import Callable
from functools import partial

from dungeon_studio.core.translation import tr, tr_as
from dungeon_studio.gui.state.options import BRUSH_SIZES
from dungeon_studio.gui.state.tools import TOOLS
from dungeon_studio.gui.state.workspace import Workspace
from dungeon_studio.gui.window.actions import SEPARATOR, Action, Check, Menu
from dungeon_studio.gui.window.central_view import CentralView
from dungeon_studio.gui.window.conditions import Conditions


# fmt: off
def tools_menu(state: Workspace, centre: CentralView) -> Menu:
    editable, options = Conditions(state).editable, state.options

    def material(name: str, text: str, *keys: str) -> Action:
        effect = Check(options.material, name, name)
        return Action(f"material_{name}", text, effect, keys, f"material_{name}", editable)

    def toggle_cursor() -> None:
        options.keyboard_cursor.set(not options.keyboard_cursor.value)
        if options.keyboard_cursor.value:
            options.view.set(options.view.previous if options.view.value == "stack" else options.view.value)
            state.keyboard.start(centre.canvas.first_cell_in_view())

    def cursor_key(name: str, text: str, effect: Callable[[], None], *keys: str) -> Action:
        return Action(name, text, effect, keys, when=lambda: editable() and options.keyboard_cursor.value,
                      takes_keys=True)

    steps = [
        ("north", tr("Move North"), tr("Paint North"), "Up", (0, -1, 0)),
        ("south", tr("Move South"), tr("Paint South"), "Down", (0, 1, 0)),
        ("west", tr("Move West"), tr("Paint West"), "Left", (0, 0, -1)),
        ("east", tr("Move East"), tr("Paint East"), "Right", (0, 0, 1)),
        ("up", tr("Move Up"), tr("Paint Up"), "PgUp", (-1, 0, 0)),
        ("down", tr("Move Down"), tr("Paint Down"), "PgDown", (1, 0, 0)),
    ]

    def resize_brush(steps: int) -> Callable[[], None]:
        return partial(options.brush_size.step, BRUSH_SIZES, steps)

    return Menu(tr("&Tools"), [
        *(Action(tool.name, tr(tool.text), Check(options.tool, tool, tool), [tool.key], tool.name, editable,
                 tr(tool.hint)) for tool in TOOLS),
        SEPARATOR,
        material("wall", tr_as("material", "&Wall"), "1"),
        material("open", tr_as("material", "&Open"), "2"),
        material("start", tr_as("material", "&Start"), "3", "S"),
        material("exit", tr_as("material", "&Exit"), "4", "E"),
        Action("swap", tr("Swa&p Wall and Open"), state.editor.swap_material, ["X"], when=editable),
        SEPARATOR,
        Action("larger", tr("Lar&ger Brush"), resize_brush(1), ["]"], when=editable),
        Action("smaller", tr("S&maller Brush"), resize_brush(-1), ["["], when=editable),
        Action("filled", tr("F&illed Rectangles"), Check(options.filled), ["Shift+R"], "filled", editable),
        Action("all_levels", tr("&All Levels"), state.levels.toggle_all, ["A"], "all-levels",
               Conditions(state).several_levels, tr("Choose every level, so that tools act on all at once"),
               checked=lambda: state.levels.are_all),
        SEPARATOR,
        Action("keyboard_cursor", tr("&Keyboard Cursor"), toggle_cursor, ["K"], when=editable,
               checked=lambda: options.keyboard_cursor.value),
        Menu(tr("C&ursor Keys"), [
            *(cursor_key(f"move_{name}", text, partial(state.keyboard.move, by, paint=False), key)
              for name, text, _, key, by in steps),
            SEPARATOR,
            *(cursor_key(f"paint_{name}", text, partial(state.keyboard.move, by, paint=True), f"Shift+{key}")
              for name, _, text, key, by in steps),
            cursor_key("click", tr("Click"), state.keyboard.click, "Return", "Enter"),
        ]),
    ])
# fmt: on
