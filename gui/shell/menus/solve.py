"""The Solve menu."""

from functools import partial

from dungeon_studio.core.translation import tr
from dungeon_studio.gui.flows.flows import Flows
from dungeon_studio.gui.state.workspace import Workspace
from dungeon_studio.gui.window.actions import SEPARATOR, Action, Check, Menu
from dungeon_studio.gui.window.conditions import Conditions
from dungeon_studio.gui.window.feature import MenuEntries, MenuGroup
from dungeon_studio.gui.window.player_actions import player_actions


# fmt: off
def solve_menu(state: Workspace, flows: Flows, features: MenuEntries) -> Menu:
    can, options = Conditions(state), state.options

    return Menu(tr("&Solve"), [
        Action("solve", tr("&Solve"), flows.commands.solve, ["F5", "Ctrl+Return", "Ctrl+Enter"], "solve",
               can.any_dungeon, icon_colour="white"),
        Action("live", tr("&Live"), Check(options.live), ["Shift+F5"], "live",
               tip=tr("Solve again after every stroke")),
        Action("distances", tr("&Distances"), Check(options.distances), ["F6"], "distances",
               tip=tr("Colour each cell by its minutes from S")),
        Action("explain_trapped", tr("E&xplain Trapped Dungeons"), Check(options.explain_trapped)),
        Action("dig_out", tr("Di&g the Fewest Walls"), flows.commands.dig_out,
               when=lambda: can.writable() and (solution := state.gate.current_solution) and solution.trap),
        SEPARATOR,
        Action("next_stretch", tr("Next St&retch"), partial(state.position.go_by_stretch, 1), ["N"],
               "forward", lambda: state.position.route, tr("Follow the route to its next stay on a level")),
        Action("previous_stretch", tr("Pre&vious Stretch"), partial(state.position.go_by_stretch, -1),
               ["Shift+N"], "back", lambda: state.position.route),
        SEPARATOR,
        *player_actions(state.playback, can.solvable),
        Action("by_dequeue", tr("One De&queue at a Time"), Check(options.by_dequeue), ["Q"], "queue",
               tip=tr("Step through the queue, not minute by minute")),
        Action("follow", tr("F&ollow Between Levels"), Check(options.follow)),
        SEPARATOR,
        *features[MenuGroup.SOLVE],
    ])
# fmt: on
