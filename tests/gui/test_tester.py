import pytest
from PySide6.QtWidgets import QApplication

from dungeon_studio.core import loads
from dungeon_studio.core.judging.command_line import join_command
from dungeon_studio.core.judging.session import built_in_tests
from support import solutions
from support.user import press_button


@pytest.fixture
def dialog(user):
    user.keys("Ctrl+T")
    return user.flows.tester.dialog


def test_a_chosen_python_file_gets_an_interpreter_and_is_accepted(user, dialog):
    user.will(solutions.FOLDER / "right.py")
    press_button(dialog, "Choose File…")
    press_button(dialog, "The open document")
    press_button(dialog, "Run")
    assert dialog.report.toPlainText() == "Accepted: 2 of 2 answers are right."
    assert len(user.application.controllers) == 1


def test_a_failure_opens_small_and_solved_in_a_new_window(user, dialog):
    dialog.command.setText(join_command(solutions.solution("missing_move up")))
    dialog.time_limit.setValue(30)
    press_button(dialog, "Run")
    assert dialog.report.toPlainText().startswith("Wrong answer")
    other = user.application.controllers[1].workspace
    user.until(lambda: other.solver.is_current)
    assert other.document.source.path is None
    assert other.document.current.size <= 64
    assert "up 1" in other.solver.analysis.route.directions()


def test_bad_commands_get_advice(dialog):
    for command, cause in [
        ("", "empty"),
        ('"open', "cannot be split"),
        ("no-such-program", "no-such-program"),
        ("no-such-file.py", "no-such-file.py"),
    ]:
        dialog.command.setText(command)
        press_button(dialog, "Run")
        assert cause in dialog.report.toPlainText()


def test_cancel_ends_the_program_and_its_children(user, dialog, tmp_path):
    def cancel(progress):
        pids.extend(solutions.started(tmp_path / "pids"))
        press_button(progress, "Cancel")

    pids = []
    dialog.command.setText(join_command(solutions.solution("hangs", tmp_path / "pids")))
    dialog.time_limit.setValue(100)
    press_button(dialog, "The open document")
    user.replies.on_progress = cancel
    press_button(dialog, "Run")
    assert len(pids) > 1
    assert solutions.all_end(pids)


def test_pasted_output_leads_to_the_first_dungeon_that_differs(user, dialog):
    dialog.tabs.setCurrentIndex(1)
    press_button(dialog, "Copy Input")
    assert loads(QApplication.clipboard().text()) == built_in_tests()
    press_button(dialog, "The open document")
    dialog.output.setPlainText("Escaped in 11 minute(s).\nTrapped\n")
    press_button(dialog, "Compare")
    assert dialog.report.toPlainText().startswith("Wrong wording on dungeon 2")
    assert user.document.place.dungeon == 1


def test_the_file_picker_belongs_to_the_dialog_so_that_the_keyboard_returns_there(user, dialog):
    def inspect(picker):
        assert picker.parent() is dialog
        picker.reject()

    user.until(dialog.isActiveWindow)
    user.will(inspect)
    press_button(dialog, "Choose File…")
