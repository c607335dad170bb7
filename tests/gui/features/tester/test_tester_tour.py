"""All text of the tester is marked for translation. The fixture `tour` checks what each test shows."""

from dungeon_studio.core.tester.command_line import join_command
from dungeon_studio.core.tester.inputs import Input
from dungeon_studio.core.tester.students import students_of
from dungeon_studio.core.text.reader import loads
from dungeon_studio.gui.features.tester import feature
from support import solutions
from support.tour import ESCAPE


def test_a_wrong_answer_and_a_class(tour):
    def run(*command):
        tester.form.program.setText(join_command(command))
        tester.form.button.click()
        tester.form.program.clear()  # the user's own text
        tour.look()
        user.until(lambda: not tester.results.is_running)
        tour.look()

    user = tour.user
    user.given(ESCAPE)
    tour.choose("test_solution")
    tester = user.feature(feature.TesterFeature).tester
    tester.form.time_limit.setValue(30)
    run(*solutions.solution("missing_move up"))
    assert tester.panel.view.input.isVisible()
    for name in "1.C", "2.C":  # whose names hold no English
        (tour.folder / name).write_text("")
    tester.results.test_many(
        students_of([tour.folder / "1.C", tour.folder / "2.C"])[0], [Input(loads("1 1 2 SE"))], 30, ""
    )
    tester.results.cancel()
    tour.look()
    tester.form.tabs.setCurrentIndex(1)
    tester.form.button.click()
    tour.look()
