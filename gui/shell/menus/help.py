"""The Help menu, and its dialogs."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from dungeon_studio.core.commands.dispatch import version
from dungeon_studio.core.search.solution import answer_line
from dungeon_studio.core.translation import tr
from dungeon_studio.gui.drawing.text import font, system_font_size
from dungeon_studio.gui.state.options import Option
from dungeon_studio.gui.views.dialogs.manual import show_manual
from dungeon_studio.gui.widgets.dialog import Dialog, run_modally
from dungeon_studio.gui.widgets.labels import Label
from dungeon_studio.gui.widgets.layouts import column, row, with_properties
from dungeon_studio.gui.widgets.style import app_icon
from dungeon_studio.gui.window.actions import Action, Menu


# fmt: off
def help_menu(window: QWidget, text_scale: Option[float], show_actions: Callable[[], None]) -> Menu:
    return Menu(tr("&Help"), [
        Action("shortcuts", tr("&Find an Action or a Key…"), show_actions, ["F1", "Ctrl+Shift+P"],
               tip=tr("Search the list of all actions, see their keys, and run one.")),
        Action("manual", tr("&Manual"), partial(show_manual, window)),
        Action("rules", tr("&Rules of the Problem"), partial(_show_rules, window, text_scale), ["Shift+F1"]),
        Action("about", tr("&About Dungeon Studio"), partial(_show_about, window)),
    ])
# fmt: on


def _show_rules(window: QWidget, text_scale: Option[float]) -> None:
    rules = [
        tr("A dungeon is a block of cells in levels, rows and columns. Each cell is a wall (#) or open (.)."),
        tr("You start at S, and must reach the exit, E."),
        tr("A move goes to the next open cell north, south, east, west, up or down, and takes one minute."),
        tr("Wherever two open cells lie above one another, there are stairs: you need not draw any."),
        tr("You cannot move diagonally, through a wall, or out of the block."),
        tr(
            "The answer is the fewest minutes, as in “{escaped}”, or “{trapped}” if there is no way out.",
            escaped=answer_line(11),
            trapped=answer_line(None),
        ),
    ]
    font_size = round(system_font_size() * 1.2 * text_scale.value)
    label = with_properties(Label("\n\n".join(rules), wrap=True), minimumWidth=font_size * 36)
    label.setFont(font(font_size))
    dialog = Dialog(window, tr("Rules of the Problem"), None)
    dialog.set_body(label)
    run_modally(dialog)


def _show_about(window: QWidget) -> None:
    picture = Label()
    picture.setPixmap(app_icon().pixmap(72))
    words = tr("Draws, solves and demonstrates the 3D dungeons\nof Dungeon Master (POJ 2251, UVa 532).")
    heading = Label(f"Dungeon Studio {version()}", "heading")
    dialog = Dialog(window, tr("About Dungeon Studio"), None)
    dialog.set_body(row(picture, column(heading, Label(words)), spacing=16))
    run_modally(dialog)
