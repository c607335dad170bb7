"""The Solve menu."""

from functools import partial

from dungeon_studio.core.translation import tr
from dungeon_studio.gui.shell.actions import SEPARATOR, Action, Check, Menu
from dungeon_studio.gui.shell.flows import Flows
from dungeon_studio.gui.shell.menus.compare import compare_menu
from dungeon_studio.gui.shell.menus.conditions import Conditions
from dungeon_studio.gui.state.playback import SPEEDS
from dungeon_studio.gui.state.workspace import Workspace


# fmt: off
def solve_menu(state: Workspace, flows: Flows) -> Menu:
    can, options, playback = Conditions(state), state.options, state.playback

    def solve() -> None:
        playback.reveal_answer()
        flows.commands.solve()

    return Menu(tr("&Solve"), [
        Action("solve", tr("&Solve"), solve, ["F5", "Ctrl+Return", "Ctrl+Enter"], "solve",
               can.any_dungeon, icon_colour="white"),
        Action("live", tr("&Live"), Check(options.live), ["Shift+F5"], "live",
               tip=tr("Solve again after every stroke")),
        Action("distances", tr("&Distances"), Check(options.distances), ["F6"], "distances",
               tip=tr("Colour each cell by its minutes from S")),
        Action("explain_trapped", tr("E&xplain Trapped Dungeons"), Check(options.explain_trapped)),
        Action("dig_out", tr("Di&g the Fewest Walls"), flows.commands.dig_out,
               when=lambda: can.writable() and (solution := can.solution()) and solution.trap),
        SEPARATOR,
        Action("next_stretch", tr("Next St&retch"), partial(state.position.go_by_stretch, 1), ["N"],
               "forward", lambda: state.position.route, tr("Follow the route to its next stay on a level")),
        Action("previous_stretch", tr("Pre&vious Stretch"), partial(state.position.go_by_stretch, -1),
               ["Shift+N"], "back", lambda: state.position.route),
        SEPARATOR,
        Action("play", tr("&Play or Pause"), playback.toggle, ["Space"], "play", can.solvable,
               icon_now=lambda: "pause" if playback.is_playing else None),
        Action("back", tr("Step &Back"), partial(playback.step, -1), ["Left"], "back", can.solvable),
        Action("forward", tr("Step &Forward"), partial(playback.step, 1), ["Right"], "forward", can.solvable),
        Action("first", tr("To the Begi&nning"), partial(playback.seek, 0), ["Home"], "first", can.solvable),
        Action("last", tr("To the &End"), partial(playback.seek, -1), ["End"], "last", can.solvable),
        Action("faster", tr("F&aster"), partial(options.speed.step, SPEEDS, 1), ["+", "="]),
        Action("slower", tr("Slo&wer"), partial(options.speed.step, SPEEDS, -1), ["-"]),
        Action("by_dequeue", tr("One De&queue at a Time"), Check(options.by_dequeue), ["Q"], "queue",
               tip=tr("Step through the queue, not minute by minute")),
        Action("follow", tr("F&ollow Between Levels"), Check(options.follow)),
        SEPARATOR,
        compare_menu(state, flows),
        Action("test_solution", tr("&Test My Solution…"), lambda: flows.tester.show(), ["Ctrl+T"],
               when=can.writable),
    ])
# fmt: on
