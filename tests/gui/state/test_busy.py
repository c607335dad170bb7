"""While the user chooses or waits, the window stays as they saw it; and a wait can always be ended."""

import gc
import os
import threading
import weakref
from functools import partial

import pytest
from PySide6.QtCore import QCoreApplication, QTimer
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from dungeon_studio.core import storage
from dungeon_studio.core.editing.transforms import blank
from dungeon_studio.core.progress import Cancelled
from dungeon_studio.gui.state.jobs import Job
from support import drawn
from support.user import choose_entry, press_button

TEXT = b"1 1 4\nS..E\n\n0 0 0\n"
needs_pipes = pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="the platform has no named pipes")


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "a.in"
    path.write_bytes(TEXT)
    return path


@pytest.fixture
def release(launch):
    """An event that frees a stuck task. It is set at the end of the test."""
    yield (event := threading.Event())
    event.set()


def let_time_pass(user):
    """Give playback an hour, and the file watcher three looks."""
    user.state.playback._last_tick -= 3600
    user.state.playback._tick()
    watcher = user.flows.watcher
    for _ in range(3):
        watcher._poll()
        user.until(lambda: watcher._asked is None)


def play(user):
    user.given("S. / .. / .E")
    user.solve()
    user.options.speed.set(0.125)
    user.state.playback.toggle()


def test_a_context_menu_acts_on_the_level_that_was_clicked_during_playback(user):
    def wait_and_fill(menu):
        let_time_pass(user)
        choose_entry(menu, "Fill with Walls")

    play(user)
    user.will(wait_and_fill)
    user.open_context_menu(user.views.levels, 0)
    user.until(lambda: user.steps)
    assert user.picture == "S# / .. / .E"


def test_a_wait_holds_playback_which_then_goes_on(user, release):
    play(user)
    QTimer.singleShot(0, lambda: (let_time_pass(user), release.set()))
    user.flows.ui.wait("Waiting…", lambda _: release.wait())
    assert user.document.level == 0
    let_time_pass(user)
    assert user.document.level == 2


def test_a_reload_waits_for_the_end_of_a_stroke(launch, file):
    user = launch(file)
    user.press((0, 1))
    file.write_bytes(b"1 1 2\nSE\n")
    let_time_pass(user)
    assert (user.picture, user.replies.seen) == ("S#.E", [])
    user.will("Keep Mine")
    user.release((0, 1))
    user.until(lambda: user.replies.seen)


def test_a_line_held_on_a_wall_does_not_overwrite_a_newer_file_unasked(launch, file):
    file.write_bytes(b"1 1 4\nS#.E\n")
    user = launch(file)
    user.keys("L")
    user.press((0, 1))  # which changes nothing yet
    file.write_bytes(newer := b"1 1 2\nSE\n")
    let_time_pass(user)
    user.move((0, 2))
    user.will("Keep Mine")
    user.release((0, 2))
    user.until(lambda: user.replies.seen)
    user.will("Cancel")
    user.keys("Ctrl+S")
    assert (user.picture, len(user.replies.seen), file.read_bytes()) == ("S##E", 2, newer)


@pytest.mark.parametrize("is_file", [True, False])
def test_a_held_button_holds_playback_and_drops(user, file, is_file):
    user.given("S#. / ... / ..E")
    user.keys("L", "Right")
    user.press((0, 1))
    user.state.playback.toggle()
    if is_file:
        user.window.file_dropped.emit(file)
    else:
        user.window.text_dropped.emit(TEXT.decode())
    let_time_pass(user)
    assert (user.pictures, user.position) == (["S#. / ... / ..E"], 0)
    user.release((0, 1))
    user.until(lambda: user.picture == "S..E")


def test_closing_in_mid_stroke_asks_about_the_stroke(launch, file):
    user = launch(file)
    user.press((0, 1))
    user.will("Cancel")
    assert not user.window.close()
    assert (user.picture, user.steps, user.state.busy.is_active) == ("S#.E", 1, False)


def test_a_stroke_never_brings_back_a_dungeon_that_was_replaced_under_it(user):
    user.given("S#.E")
    user.keys("L")
    user.press((0, 1))
    user.document.edit("Typing", drawn.dungeon("S...E"))
    user.move((0, 2))
    user.release((0, 2))
    assert (user.picture, user.state.busy.is_active) == ("S...E", False)


def test_a_reload_waits_for_the_end_of_a_dialog(launch, file):
    def change_the_file(dialog):
        file.write_bytes(b"1 1 2\nSE\n")
        let_time_pass(user)
        assert user.picture == "S..E"
        dialog.reject()

    user = launch(file)
    user.will(change_the_file)
    user.keys("Ctrl+R")
    user.until(lambda: user.picture == "SE")


def test_during_a_wait_the_window_takes_no_key_no_drop_and_does_not_close(user, file, release):
    def interfere():
        user.window.file_dropped.emit(file)
        QApplication.sendPostedEvents()
        seen.extend([user.window.close(), user.document.source.path])

    def press_a_key(dialog):
        QTest.keySequence(user.window.windowHandle(), QKeySequence("Ctrl+L"))
        seen.append(user.steps)
        release.set()

    seen = []
    QTimer.singleShot(0, interfere)
    user.replies.on_progress = press_a_key
    user.flows.ui.wait("Waiting…", lambda _: release.wait())
    assert seen == [False, None, 0]
    user.until(lambda: user.document.source.path == file)


def test_a_task_that_ignores_cancel_still_counts_as_cancelled(user, release):
    user.replies.on_progress = lambda dialog: (press_button(dialog, "Cancel"), release.set())
    with pytest.raises(Cancelled):
        user.flows.ui.wait("Copying…", lambda _: release.wait())


@needs_pipes
def test_cancel_ends_a_read_that_is_stuck(user, tmp_path, release):
    os.mkfifo(pipe := tmp_path / "pipe")
    before = user.document.dungeons
    user.replies.on_progress = lambda dialog: press_button(dialog, "Cancel")
    user.flows.perform(user.flows.files.open, pipe)
    assert user.document.dungeons is before
    pipe.write_bytes(b"")


def test_after_an_abandoned_save_the_document_is_modified_and_the_file_whole(
    launch, file, release, monkeypatch
):
    user, save = launch(file), storage.save
    monkeypatch.setattr(
        storage, "save", lambda path, chunks: (path != file or release.wait()) and save(path, chunks)
    )
    user.click((0, 1))
    user.replies.on_progress = lambda dialog: press_button(dialog, "Cancel")
    user.keys("Ctrl+S")
    release.set()
    user.until(lambda: not QCoreApplication.instance().findChildren(Job))
    assert (user.window.isWindowModified(), file.read_bytes()) == (True, TEXT)


@needs_pipes
def test_a_pipe_opens_untitled_and_is_not_remembered(launch, tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    threading.Thread(target=pipe.write_bytes, args=[TEXT]).start()
    user = launch(pipe)
    assert (user.picture, user.document.source.path, user.flows.files.recent) == ("S..E", None, [])


@needs_pipes
def test_a_file_that_became_a_pipe_is_not_read_written_or_reopened(launch, file):
    user = launch(file)
    file.unlink()
    os.mkfifo(file)
    user.until(lambda: "not a regular file" in user.notice)
    user.will("Save As…", lambda dialog: dialog.reject(), "Overwrite", "Cancel")
    user.keys("Ctrl+S", "Ctrl+S")
    assert ("not a regular file" in user.replies.seen[-1], user.window.isWindowModified()) == (True, True)
    assert launch().document.source.path is None


def test_a_cancelled_job_keeps_nothing_alive(user):
    def task(progress, dungeon):
        while dungeon:
            progress(0)

    dungeon = blank((1, 2, 2))
    job, alive = Job(partial(task, dungeon=dungeon), user.window), weakref.ref(dungeon)
    del dungeon
    job.stop(60)
    assert (gc.isenabled(), alive()) == (False, None)


def test_a_closed_window_frees_its_dungeons(user):
    other = user.application.new_window([blank((3, 4, 5))])
    other.flows.commands.solve()
    user.until(partial(getattr, other.views.search, "chart"))
    other.actions.by_name["fill_level"].trigger()
    alive = [weakref.ref(version.dungeons[0]) for version in other.workspace.document.history.done[0][1:3]]
    user.will("Discard")
    other.window.close()
    del other
    user.until(lambda: not any(each() for each in alive))
