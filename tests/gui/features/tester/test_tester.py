import csv
import os
import shutil
import signal
from dataclasses import replace
from pathlib import Path

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QLabel

from dungeon_studio.core import loads
from dungeon_studio.core.tester.command_line import join_command
from dungeon_studio.core.tester.inputs import built_in_tests
from dungeon_studio.gui.features.comparison.feature import ComparisonFeature
from dungeon_studio.gui.features.tester import feature
from support import solutions
from support.user import LEFT, PLAIN, press_button

RIGHT = (solutions.FOLDER / "right.py").read_text()
WRONG = "import sys; sys.stdin.read(); print('Trapped!\\nTrapped!')"


class Panel:
    """The Test panel of a user's window."""

    def __init__(self, user):
        self.user, self._tester = user, user.feature(feature.TesterFeature).tester
        self.dock, self.form, self.view = self._tester.panel, self._tester.form, self._tester.panel.view

    @property
    def text(self):
        return "\n".join(label.text() for label in self.dock.findChildren(QLabel) if label.isVisible())

    @property
    def rows(self):
        items = map(self.dock.table.tree.topLevelItem, range(self.dock.table.tree.topLevelItemCount()))
        return [(item.text(0), item.text(1)) for item in items]

    def press(self, text):
        press_button(self.dock, text)

    def run(self, program=None, on=None):
        """Run a test to its end, and return the verdict."""
        if program is not None:
            self.form.program.setText(join_command(program) if isinstance(program, list) else str(program))
        if on:
            self.form.test_on.setCurrentText(on)
        self.press("Run")
        self.user.until(lambda: self.form.button.text() == "Run")
        return self.view.verdict.text()


@pytest.fixture
def panel(user):
    user.state.settings.set("time_limit", 60.0)
    return Panel(user)


@pytest.fixture
def shown(user, panel):
    user.keys("Ctrl+T")
    panel.form.test_on.setCurrentText("This document")
    return panel


@pytest.fixture
def source(tmp_path):
    def write(text, name="my try.py"):
        (tmp_path / name).write_text(text)
        return tmp_path / name

    return write


def drop(window, *paths):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path) for path in paths])
    for kind in QDragEnterEvent, QDropEvent:
        QApplication.sendEvent(window, kind(QPointF(9, 9), Qt.DropAction.CopyAction, data, LEFT, PLAIN))
    QApplication.processEvents()


def test_a_chosen_source_is_accepted_until_it_is_saved_again(user, shown, source):
    user.will(path := source(RIGHT))
    shown.press("Files…")
    assert shown.run() == "Accepted"
    assert "2 of 2 answers are right" in shown.text
    assert "out of date" not in shown.text
    path.write_text("print(")
    user.until(lambda: "out of date" in shown.text)
    assert shown.run() == "Compile error"
    assert "out of date" not in shown.text
    assert "SyntaxError" in shown.view.errors.text.toPlainText()
    user.qtbot.keyClicks(shown.form.program, "2")
    assert "Compile error" not in shown.text


def test_a_failure_shows_in_the_panel_and_leaves_the_document_until_it_is_added(user, shown):
    user.given("S..E")
    user.click((0, 1))
    edited = user.document.dungeons
    assert shown.run(solutions.solution("missing_move up"), on="Built-in tests") == "Wrong answer"
    assert (shown.view.expected.text(), shown.view.actual.text()) == ("Escaped in 1 minute(s).", "Trapped!")
    assert "Hint: The program makes no move up." in shown.text
    (failing,) = loads(shown.view.input.text.toPlainText())
    scene = shown.view.input.picture.scene
    assert (scene.dungeon, list(scene.route.directions())) == (failing, ["up 1"])
    assert (user.document.dungeons, len(user.application.controllers)) == (edited, 1)
    shown.press("Add to the File")
    assert (user.document.dungeons, user.document.current) == ((*edited, failing), failing)
    user.keys("Ctrl+Z")
    assert user.document.dungeons == edited
    shown.press("Watch It Go Wrong")
    comparison = user.feature(ComparisonFeature).window.player.comparison
    assert (comparison.mistake.name, comparison.dungeon) == ("missing-up", failing)


def test_the_programs_map_takes_the_centre_until_the_user_turns_to_the_document(user, shown):
    user.given("S. .E")
    view = user.feature(feature.TesterFeature).tester.map_view
    shown.run(solutions.solution("missing_move up"), on="Built-in tests")
    assert view.isVisible() and not user.canvas.isVisible() and "one move up from S" in view.sentence.text()
    for turn in (lambda: press_button(view, "Back to My Dungeon"), lambda: user.choose("fill_level")):
        turn()
        assert user.canvas.isVisible() and not view.isVisible()
        shown.press("Map a Sample Dungeon")
    user.keys("Ctrl+Z")
    shown.press("Map My Dungeon")
    assert view.isVisible() and view.picture.map.stated == {(0, 0, 1): 1, (0, 1, 0): 1, (0, 1, 1): 2}
    shown.dock.close_clicked.emit()
    assert user.canvas.isVisible() and not user.document.is_modified


def test_output_and_standard_error_are_shown_whole_under_their_names(shown):
    assert shown.run(solutions.variant("main(); print(*range(99), sep='\\n', file=sys.stderr)")) == "Accepted"
    assert shown.view.output.text.toPlainText() == "Escaped in 11 minute(s).\nTrapped!"
    assert shown.view.errors.text.blockCount() == 99 and "Output\nStandard error" in shown.text


def test_a_class_gets_room_for_whole_names_and_its_rows_are_copied(user, shown, tmp_path):
    names = ["Maria de los Angeles Fernandez Garcia 20261234.py", "=bo.py"]
    for name in names:
        (tmp_path / name).write_text(RIGHT)
    shown.run(tmp_path)
    tree = shown.dock.table.tree
    assert shown.dock.width() > user.window.width() / 2 and "2 of 2 accepted" in shown.text
    assert tree.columnWidth(0) >= tree.fontMetrics().horizontalAdvance(names[0])
    tree.setFocus()
    user.keys("Ctrl+A", "Ctrl+C")
    assert QApplication.clipboard().text() == f"'=bo.py\tAccepted\t\n{names[0]}\tAccepted\t\n"


def test_the_verdict_shows_before_the_shrinking_and_cancel_keeps_it(user, shown, source, tmp_path):
    hangs_the_second_time = f"""import os, runpy, sys
if os.path.exists({str(tmp_path / "ran")!r}):
    sys.argv[1:] = [{str(tmp_path / "pids")!r}]
    runpy.run_path({str(solutions.FOLDER / "hangs.py")!r})
os.mkdir({str(tmp_path / "ran")!r})
{WRONG}"""
    shown.form.program.setText(str(source(hangs_the_second_time)))
    shown.press("Run")
    user.until(lambda: "Wrong answer\non dungeon 1 of 2" in shown.text)
    assert "Looking for a smaller input" in shown.text
    pids = solutions.started(tmp_path / "pids")
    shown.press("Cancel")
    assert solutions.all_end(pids)
    assert loads(shown.view.input.text.toPlainText()) == list(user.document.dungeons)


def test_the_files_own_bytes_are_tried_while_the_document_is_the_file(user, shown, source, tmp_path):
    (path := tmp_path / "crlf.in").write_bytes(b"1 1 2\r\nSE\r\n\r\n0 0 0\r\n")
    user.flows.files.open(path)
    shown.run(
        source("import sys; assert 13 not in sys.stdin.buffer.read(); print('Escaped in 1 minute(s).')")
    )
    assert "Warning: On the bytes of crlf.in itself" in shown.text
    user.document.set_source(replace(user.document.source, is_gone=True))
    assert (shown.run(), "Warning" in shown.text) == ("Accepted", False)


def test_the_open_set_is_run_file_by_file_with_its_unsaved_edits(user, panel, source, tmp_path):
    (folder := tmp_path / "set").mkdir()
    (folder / "1.in").write_text("1 1 3\nS.E\n\n0 0 0\n")
    (folder / "2.in").write_text("1 1 2\nSE\n\n0 0 0\n")
    user.flows.files.open(folder)
    user.click((0, 1))
    user.keys("Ctrl+T")
    assert panel.run(source("input(); print('Trapped!')"), on="The open set") == "Wrong answer"
    assert "The file that failed is 2.in." in panel.text
    (folder / "2.in").write_text("1 1 2\nS\n")
    assert (panel.run(), "2.in cannot be read" in panel.text) == ("Not tested", True)


def test_a_stored_command_still_runs(user):
    user.state.settings.set("command", join_command(solutions.solution("right")))
    user.state.settings.set("time_limit", 60.0)
    user.keys("Ctrl+T")
    assert Panel(user).run(on="This document") == "Accepted"
    assert Panel(user).form.time_limit.value() == 60


def test_what_cannot_be_run_gets_advice(shown, source, no_compilers, tmp_path):
    (tmp_path / "empty").mkdir()
    for program, cause in [
        ('"open', "cannot be split"),
        ("no-such-program", "no-such-program"),
        ("no-such-file.py", "no-such-file.py"),
        (tmp_path / "empty", "holds no file"),
        (source("", "a.c"), "your IDE built, or paste its output"),
    ]:
        assert (shown.run(program), cause in shown.text) == ("Not tested", True)


def test_pasted_output_shows_the_first_dungeon_that_differs(user, shown):
    shown.form.tabs.setCurrentIndex(1)
    shown.form.output.setPlainText("Escaped in 11 minute(s).\nTrapped\n")
    shown.press("Compare")
    assert "Wrong wording\non dungeon 2 of 2" in shown.text
    assert (shown.view.input.picture.scene.dungeon, user.document.place.dungeon) == (
        user.document.dungeons[1],
        0,
    )
    shown.form.test_on.setCurrentText("Built-in tests")
    shown.press("Copy Input")
    assert loads(QApplication.clipboard().text()) == built_in_tests()


def test_source_code_that_is_opened_dropped_or_pasted_is_offered_and_not_run(user, panel, source, tmp_path):
    user.click((1, 1), button=Qt.MouseButton.RightButton)
    edited = user.document.dungeons
    assert user.document.is_modified  # and yet nothing asks to save
    marks = f"open({str(tmp_path / 'ran')!r}, 'w'); print(input())"
    first, second = source(marks, "a.py"), source(marks, "b.py")
    for paths in [first], [first, second], [tmp_path]:
        drop(user.window, *paths)
        assert (panel.dock.isVisible(), panel.form.program.text()) == (
            True,
            join_command(list(map(str, paths))),
        )
    for focused in user.canvas, panel.form.program:
        panel.form.program.clear()
        focused.setFocus()
        QApplication.clipboard().setText(RIGHT)
        user.keys("Ctrl+V")
        assert panel.form.program.text().endswith("pasted.py")
    assert panel.run(on="This document") == "Accepted"
    assert (user.document.dungeons, user.state.settings.get("command", "")) == (edited, "")
    assert not (tmp_path / "ran").exists()


def test_a_class_fills_a_table_whose_rows_have_reports(user, shown, source, tmp_path):
    for name, text in {"10.py": RIGHT, "9.py": WRONG, "=1+1.py": "(", "notes.txt": ""}.items():
        source(text, name)
    user.will(tmp_path)
    shown.press("Folder…")
    shown.run()
    assert shown.rows == [("9.py", "Wrong answer"), ("10.py", "Accepted"), ("=1+1.py", "Compile error")]
    assert "1 of 3 accepted" in shown.text
    assert "notes.txt" in shown.text
    user.click_row(shown.dock.table.tree, 0)
    assert (shown.view.verdict.text(), shown.view.actual.text()) == ("Wrong answer", "Trapped!")
    user.keys("Down")
    assert shown.view.verdict.text() == "Accepted"
    user.will(tmp_path / "table.csv")
    shown.press("Save Table…")
    table = csv.reader((tmp_path / "table.csv").read_text(encoding="utf-8-sig").splitlines())
    assert [row[0] for row in table] == ["file", "9.py", "10.py", "'=1+1.py"]
    shutil.copy(tmp_path / "10.py", tmp_path / "9.py")
    user.until(lambda: shown.rows[0] == ("9.py", "Wrong answer (out of date)"))


def test_keys_are_text_in_the_field(user, shown):
    user.keys("L", "Space", "2")
    assert (shown.form.program.text().lower(), user.options.tool.value.name) == ("l 2", "tool_brush")


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such signal")
def test_a_signal_ends_a_tested_program_and_removes_its_folder(program, source, tmp_path):
    hangs = source(f"""import os, runpy, sys
open({str(tmp_path / "folder")!r}, "w").write(os.getcwd())
sys.argv[1:] = [{str(tmp_path / "pids")!r}]
runpy.run_path({str(solutions.FOLDER / "hangs.py")!r})""")
    steps = [
        "from dungeon_studio.gui.features.tester.feature import TesterFeature",
        "form = window.window.findChild(TesterFeature).tester.form",
        "form.time_limit.setValue(100); form.button.click()",
    ]
    process = program(hangs, then="; ".join(steps))
    pids = solutions.started(tmp_path / "pids")
    process.terminate()
    assert (process.wait(), solutions.all_end(pids)) == (128 + signal.SIGTERM, True)
    assert not Path((tmp_path / "folder").read_text()).exists()


def test_the_clicked_row_is_selected_although_its_report_shortens_the_table(user, shown, source, tmp_path):
    for number in range(9):
        source("(", f"{number}.py")
    user.window.resize(1024, 576)
    user.will(tmp_path)
    shown.press("Folder…")
    shown.run()
    tree = shown.dock.table.tree
    user.click_row(tree, 6)
    assert [item.text(0) for item in tree.selectedItems()] == ["6.py"]
    assert shown.view.verdict.text() == "Compile error"
