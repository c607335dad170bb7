"""Solve ▸ Compare With."""

from functools import partial

from dungeon_studio.core.mistakes.table import CLASSIC_MISTAKES, Mistake
from dungeon_studio.core.translation import tr
from dungeon_studio.gui.shell.actions import SEPARATOR, Action, Menu
from dungeon_studio.gui.shell.flows import Flows
from dungeon_studio.gui.shell.menus.conditions import Conditions
from dungeon_studio.gui.state.workspace import Workspace


def compare_menu(state: Workspace, flows: Flows) -> Menu:
    def compare(mistake: Mistake | None = None) -> None:
        flows.wrong_searches.compare(mistake)

    solvable = Conditions(state).solvable
    mistakes = [
        Action(f"compare_{each.name}", tr(each.title), partial(compare, each), when=solvable)
        for each in CLASSIC_MISTAKES
    ]
    again = Action("compare_again", tr("&Show the Comparison"), compare, ["C"], when=solvable)
    return Menu(tr("&Compare With"), [*mistakes, SEPARATOR, again])
