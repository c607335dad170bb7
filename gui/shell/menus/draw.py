"""The Draw menu."""

from collections.abc import Callable
from functools import partial

from dungeon_studio.core.translation import tr, tr_as
from dungeon_studio.gui.state.options import BRUSH_SIZES
from dungeon_studio.gui.state.tools import TOOLS
from dungeon_studio.gui.state.workspace import Workspace
from dungeon_studio.gui.window.actions import SEPARATOR, Action, Menu, Toggle
from dungeon_studio.gui.window.central_view import CentralView
from dungeon_studio.gui.window.conditions import Conditions


# fmt: off
def draw_menu(state: Workspace, centre: CentralView) -> Menu:
    editable, options = Conditions(state).editable, state.options

    def material(name: str, text: str, tip: str, *keys: str) -> Action:
        effect = Toggle(options.material, name, name)
        return Action(f"material_{name}", text, effect, keys, f"material_{name}", editable, tip)

    def toggle_cursor() -> None:
        options.keyboard_cursor.set(not options.keyboard_cursor.value)
        if options.keyboard_cursor.value:
            options.view.set(options.view.previous if options.view.value == "stack" else options.view.value)
            state.keyboard.start(centre.canvas.first_cell_in_view())

    def cursor_key(name: str, text: str, effect: Callable[[], None], *keys: str) -> Action:
        return Action(name, text, effect, keys, when=lambda: editable() and options.keyboard_cursor.value,
                      takes_keys=True, in_menu=False)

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

    return Menu(tr("D&raw"), [
        *(Action(tool.name, tr(tool.text), Toggle(options.tool, tool, tool), [tool.key], tool.name, editable,
                 tr(tool.hint)) for tool in TOOLS),
        SEPARATOR,
        material("wall", tr_as("material", "&Wall"), tr("Draw walls."), "1"),
        material("open", tr_as("material", "&Open"), tr("Draw open cells, through which one can walk."), "2"),
        material("start", tr_as("material", "&Start"), tr("Put the start, S, where you click."), "3", "S"),
        material("exit", tr_as("material", "&Exit"), tr("Put the exit, E, where you click."), "4", "E"),
        Action("swap", tr("Switch Between Wall and Open"), state.editor.swap_material, ["X"], when=editable,
               in_menu=False),
        Action("larger", tr("Lar&ger Brush"), resize_brush(1), ["]"], when=editable, in_menu=False),
        Action("smaller", tr("S&maller Brush"), resize_brush(-1), ["["], when=editable, in_menu=False),
        Action("filled", tr("F&illed Rectangles"), Toggle(options.filled), ["Shift+R"], "filled", editable,
               tr("Draw the inside of a rectangle too, and not just its outline."), in_menu=False),
        SEPARATOR,
        Action("all_levels", tr("Draw on &All Levels at Once"), state.chosen_levels.toggle_all, ["A"],
               "all-levels",
               Conditions(state).several_levels, tr("Choose every level, so that a stroke goes through all."),
               checked=lambda: state.chosen_levels.are_all),
        Action("keyboard_cursor", tr("Draw with the &Keyboard"), toggle_cursor, ["K"], when=editable,
               tip=tr("Move a cursor with the arrow keys, and paint while Shift is held."),
               checked=lambda: options.keyboard_cursor.value),
        Menu(tr("With the Keyboard"), [
            *(cursor_key(f"move_{name}", text, partial(state.keyboard.move, by, paint=False), key)
              for name, text, _, key, by in steps),
            *(cursor_key(f"paint_{name}", text, partial(state.keyboard.move, by, paint=True), f"Shift+{key}")
              for name, _, text, key, by in steps),
            cursor_key("click", tr("Click"), state.keyboard.click, "Return", "Enter"),
        ]),
    ])
# fmt: on
