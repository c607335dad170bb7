import shutil

import pytest
from PySide6.QtWidgets import QApplication

from dungeon_studio.core import loads
from dungeon_studio.core.tester.command_line import join_command
from dungeon_studio.core.tester.inputs import built_in_tests
from dungeon_studio.gui.features.comparison.feature import ComparisonFeature
from dungeon_studio.gui.features.tester.failure_panel import FailurePanel
from dungeon_studio.gui.features.tester.feature import SolutionTesterFeature
from support import solutions
from support.user import press_button


@pytest.fixture
def dialog(user):
    user.state.settings.set("time_limit", 60.0)
    user.keys("Ctrl+T")
    return user.feature(SolutionTesterFeature).flow.dialog


@pytest.fixture
def source(dialog, tmp_path):
    """A solution that fails, and is quick to shrink."""
    path = tmp_path / "my try.py"
    path.write_text("import sys; sys.stdin.read(); print('Trapped!\\nTrapped!')")
    dialog.command.setText(str(path))
    press_button(dialog, "The open document")
    return path


def failure_window(user):
    (other,) = [each for each in user.application.controllers if each.window.findChild(FailurePanel)]
    return other, other.window.findChild(FailurePanel)


def test_a_chosen_source_file_is_accepted(user, dialog):
    user.will(solutions.FOLDER / "right.py")
    press_button(dialog, "Choose File…")
    press_button(dialog, "The open document")
    press_button(dialog, "Run")
    assert dialog.report.toPlainText().startswith("Accepted: 2 of 2 answers are right.\nTime: ")
    assert len(user.application.controllers) == 1


def test_a_failure_opens_small_and_solved_in_a_new_window(user, dialog):
    dialog.command.setText(join_command(solutions.solution("missing_move up")))
    press_button(dialog, "Run")
    assert dialog.report.toPlainText().startswith("Wrong answer")
    other = user.application.controllers[1].workspace
    user.until(lambda: other.solver.is_current)
    assert other.document.source.path is None
    assert other.document.current.size <= 64
    assert "up 1" in other.solver.analysis.route.directions()
    controller, panel = failure_window(user)
    assert loads(panel.input.toPlainText()) == list(other.document.dungeons)
    assert panel.report.toPlainText() == dialog.report.toPlainText()
    press_button(panel, "Watch It Go Wrong")
    comparison = controller.window.findChild(ComparisonFeature).window.player.comparison
    assert (comparison.mistake.name, comparison.dungeon) == ("missing-up", other.document.current)
    assert comparison.wrong.minutes != comparison.right.minutes


def test_failures_share_a_window_that_runs_the_test_again_without_the_first(user, dialog, source):
    press_button(dialog, "Run")
    press_button(dialog, "Run")
    assert len(user.application.controllers) == 2
    _, panel = failure_window(user)
    user.window.close()
    source.write_text("print(")
    press_button(panel, "Run Again")
    assert panel.report.toPlainText().startswith("Compile error.")
    source.unlink()
    press_button(panel, "Run Again")
    assert panel.report.toPlainText().startswith("Cannot run: ")
    shutil.copy(solutions.FOLDER / "right.py", source)
    press_button(panel, "Run Again")
    assert panel.report.toPlainText().startswith("Accepted: 2 of 2")


def test_edits_in_the_failure_window_are_dropped_only_when_the_user_says_so(user, dialog, source):
    press_button(dialog, "Run")
    controller, panel = failure_window(user)
    document = controller.workspace.document
    document.append("Add", user.document.dungeons)
    edited = document.dungeons
    user.will("Cancel")
    press_button(dialog, "Run")
    assert document.dungeons is edited
    user.will("Discard")
    press_button(panel, "Run Again")
    assert list(document.dungeons) == loads(panel.input.toPlainText())


def test_a_failure_window_that_opens_something_else_is_an_ordinary_one(user, dialog, source):
    press_button(dialog, "Run")
    first, _ = failure_window(user)
    first.flows.files.open_untitled(list(user.document.dungeons))
    press_button(dialog, "Run")
    assert len(user.application.controllers) == 3
    assert first.workspace.document.dungeons == user.document.dungeons


def test_both_ends_of_standard_error_are_shown(user, dialog, source):
    source.write_text(
        "import sys; sys.stdin.read(); print(*range(100, 200), sep='\\n', file=sys.stderr); 1/0"
    )
    press_button(dialog, "Run")
    report = failure_window(user)[1].report.toPlainText()
    assert ("  100\n" in report, "  150\n" in report, "ZeroDivisionError" in report) == (True, False, True)


def test_the_files_own_bytes_are_tried_while_the_document_is_the_file(user, dialog, source, tmp_path):
    (path := tmp_path / "crlf.in").write_bytes(b"1 1 2\r\nSE\r\n\r\n0 0 0\r\n")
    user.flows.files.open(path)
    source.write_text(
        "import sys; assert b'\\r' not in sys.stdin.buffer.read(); print('Escaped in 1 minute(s).')"
    )
    press_button(dialog, "Run")
    assert "Warning: On the bytes of crlf.in itself" in dialog.report.toPlainText()
    user.document.mark_saved(None, user.document.source)
    press_button(dialog, "Run")
    assert dialog.report.toPlainText().startswith("Accepted: 1 of 1 answers are right.\nTime: ")


def test_a_stored_command_still_runs(user):
    user.state.settings.set("command", join_command(solutions.solution("right")))
    user.state.settings.set("time_limit", 60.0)
    user.keys("Ctrl+T")
    press_button(dialog := user.feature(SolutionTesterFeature).flow.dialog, "The open document")
    press_button(dialog, "Run")
    assert dialog.report.toPlainText().startswith("Accepted")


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
