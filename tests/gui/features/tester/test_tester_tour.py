"""All text of the tester is marked for translation. The fixture `tour` checks what each test shows."""

from dungeon_studio.core.tester.command_line import join_command
from dungeon_studio.core.translation import tr
from dungeon_studio.gui.features.tester.feature import SolutionTesterFeature
from support import solutions
from support.tour import ESCAPE
from support.user import press_button


def test_a_wrong_answer(tour):
    user, tour.place = tour.user, "tester"
    user.given(ESCAPE)
    user.actions.by_name["test_solution"].trigger()
    dialog = user.feature(SolutionTesterFeature).flow.dialog
    dialog.command.setText(join_command(solutions.solution("missing_move up")))
    dialog.time_limit.setValue(30)
    press_button(dialog, tr("&Run").replace("&", ""))
    dialog.command.clear()  # the user's own text
    tour.look(dialog)
    failure = user.application.controllers[-1]
    user.until(lambda: failure.workspace.solver.is_current)
    tour.look(failure.window)
