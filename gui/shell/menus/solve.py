"""The Solve menu."""

from functools import partial

from dungeon_studio.core.translation import tr
from dungeon_studio.gui.flows.flows import Flows
from dungeon_studio.gui.state.workspace import Workspace
from dungeon_studio.gui.window.actions import SEPARATOR, Action, Menu, Toggle
from dungeon_studio.gui.window.central_view import CentralView
from dungeon_studio.gui.window.conditions import Conditions
from dungeon_studio.gui.window.feature import MenuEntries, MenuGroup
from dungeon_studio.gui.window.player_actions import player_actions


# fmt: off
def solve_menu(state: Workspace, flows: Flows, centre: CentralView, features: MenuEntries) -> Menu:
    can, options = Conditions(state), state.options

    return Menu(tr("&Solve"), [
        Action("solve", tr("&Solve"), flows.commands.solve, ["F5", "Ctrl+Return", "Ctrl+Enter"], "solve",
               can.any_dungeon, tr("Show a shortest route from S to E."), icon_colour="white"),
        Action("solve_as_i_draw", tr("Solve as I &Draw"), Toggle(options.solve_as_i_draw), ["Shift+F5"],
               "solve_as_i_draw",
               tip=tr("Solve again by itself after every edit."), button_text=tr("As I Draw")),
        SEPARATOR,
        Action("next_stretch", tr("Follow the Route to Its &Next Level"),
               partial(centre.stack.step_along_route, 1), ["N"], "forward",
               lambda: state.route_position.route,
               tr("Go on to where the route's next stairs lead.")),
        Action("previous_stretch", tr("Follow the Route &Back"), partial(centre.stack.step_along_route, -1),
               ["Shift+N"], "back", lambda: state.route_position.route,
               tr("Go back to the level that the route came from.")),
        Action("distances", tr("Show &Minutes from S"), Toggle(options.distances), ["F6"], "distances",
               tip=tr("Colour and number each cell by its minutes from S."), button_text=tr("Minutes")),
        Action("all_routes", tr("Show &All Shortest Routes"), Toggle(options.all_routes), ["O"], "all_routes",
               tip=tr("Colour every cell of a shortest route, and frame those that all of them pass."),
               button_text=tr("All Routes")),
        Action("explain_trapped", tr("If Trapped, S&hade What S and E Reach"),
               Toggle(options.explain_trapped),
               tip=tr("Show what S and E can each reach, and the fewest walls between them.")),
        Action("dig_out", tr("If Trapped, &Remove the Fewest Walls"), flows.commands.dig_out,
               when=lambda: can.writable() and (solution := state.gate.current_solution) and solution.trap,
               tip=tr("Open the fewest walls that join S and E.")),
        SEPARATOR,
        *player_actions(state.playback, lambda: can.solvable() and state.editor.allows_playback),
        Action("by_dequeue", tr("Show the &Queue"), Toggle(options.by_dequeue), ["Q"], "queue",
               tip=tr("Show the queue and the pseudocode, and step one cell at a time."),
               button_text=tr("Queue")),
        Action("parents", tr("Show Where &Each Cell Was Reached From"), Toggle(options.parents), ["P"],
               "parents", tip=tr("Give each cell an arrow to the cell from which the search found it.")),
        Action("follow", tr("&Keep the Search in View While It Plays"), Toggle(options.follow),
               tip=tr("While the search plays, keep the level where most happens in view.")),
        SEPARATOR,
        *features[MenuGroup.SOLVE],
    ])
# fmt: on
