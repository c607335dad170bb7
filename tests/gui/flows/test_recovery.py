import os
import shutil
import subprocess
import sys
import time
from datetime import datetime
from pathlib import Path

import pytest
from PySide6.QtCore import QSysInfo, Qt

from dungeon_studio.core.progress import Cancelled
from dungeon_studio.gui.drawing.theme import DARK, current_theme
from dungeon_studio.gui.state.recovery import RecoveryCopy
from support.data import DATA

STORED = DATA / "stored"

# The real program, with a stroke that is never finished.
DRAWING_PROGRAM = """
import sys
from dungeon_studio.gui.launch import main
from dungeon_studio.gui.shell.application import Application

def start_and_draw(self, path, start=Application.start):
    start(self, path).workspace.editor.press((0, 0, 2))

Application.start = start_and_draw
sys.exit(main())
"""


def copies(home):
    return sorted(home.glob("recovery/*.recovery"))


def leave(home, content):
    (home / "recovery").mkdir(exist_ok=True)
    (home / "recovery" / "left.recovery").write_bytes(content)


@pytest.fixture
def other_instance(home, qtbot):
    with subprocess.Popen([sys.executable, "-c", DRAWING_PROGRAM], cwd=home) as process:
        try:
            qtbot.waitUntil(lambda: bool(copies(home)), timeout=60_000)
            yield process
        finally:
            process.kill()


@pytest.mark.parametrize("ending", ["kill", "terminate"])
def test_work_is_offered_after_its_program_dies_and_not_before(other_instance, launch, replies, home, ending):
    launch().window.close()
    assert replies.seen == []
    getattr(other_instance, ending)()
    other_instance.wait(30)
    replies.pending.append("Recover")
    user = launch()
    assert (user.picture[:5], user.window.isWindowModified()) == ("S.#..", True)
    user.will("Discard")
    user.window.close()
    assert list(home.glob("recovery/*")) == []


def test_the_copy_follows_the_work_and_goes_when_it_is_saved(user, home, tmp_path):
    user.given("S...")
    for column in (1, 2):
        user.click((0, column))
        user.until(
            lambda: copies(home) and RecoveryCopy(copies(home)[0]).read().dungeons == user.document.dungeons
        )
    user.will(tmp_path / "a.in")
    user.keys("Ctrl+S")
    assert copies(home) == []


def test_a_copy_of_version_1_opens_whole_and_can_be_put_off_or_discarded(launch, replies, home):
    leave(home, (STORED / "version-1.recovery").read_bytes())
    replies.pending += ["Later", "Recover"]
    launch()
    user = launch()
    assert (user.picture, user.document.source.name, user.document.source.newline) == (
        "S#.",
        "old.in",
        "\r\n",
    )
    leave_alone = copies(home)
    shutil.copy(STORED / "version-1.recovery", home / "recovery" / "another.recovery")
    replies.pending.append("Discard")
    launch()
    assert copies(home) == leave_alone


def test_recovered_work_from_a_zip_says_which_test_it_was(launch, replies, home):
    leave(home, (STORED / "version-1-from-a-zip.recovery").read_bytes())
    replies.pending.append("Recover")
    user, member = launch(), Path("week1.zip/more/3.in")
    assert "Recover 3.in?" in replies.seen[0] and str(member) in replies.seen[0]
    assert (user.picture, user.document.source.path) == ("S#E", None)
    assert user.flows.autosave.rescue() and user.flows.autosave.copy.read().source.member == member


def test_stored_settings_open_whole(launch, home):
    shutil.copy(STORED / "settings.ini", home)
    user = launch()
    assert (current_theme(), user.options.index_base) == (DARK, 0)
    assert user.flows.files.recent == [Path("a.in"), Path("b.in")]


@pytest.mark.parametrize(
    "content",
    [b"", b"\xff\0", b"[]\n", b'{"version": "x"}\n', (STORED / "version-1.recovery").read_bytes()[:-12]],
)
def test_a_damaged_copy_is_set_aside(launch, home, content):
    leave(home, content)
    assert "damaged" in launch().notice
    assert (home / "recovery" / "left.damaged").read_bytes() == content


def test_a_copy_from_a_newer_release_is_left_alone(launch, home):
    leave(home, b'{"version": 2}\n')
    launch()
    assert [path.name for path in home.glob("recovery/*")] == ["left.recovery"]


@pytest.mark.parametrize(
    "content",
    [
        bytes(range(256)),
        b'[General]\nrecent=[1]\ntheme=7\nlinks="x"\ngeometry=\\"AAAA\\"\npanels=\\"\\\\ud800\\"',
        b'[General]\nrecent=[\\"\\\\u0000\\"]',
    ],
)
def test_damaged_settings_do_not_stop_the_start(launch, home, content):
    (home / "settings.ini").write_bytes(content)
    assert len(launch().pictures) == 2


def test_an_unexpected_exception_first_rescues_the_work_and_then_tells_once(user, home, monkeypatch, capsys):
    def check_the_copy(dialog):
        assert RecoveryCopy(copies(home)[0]).read().dungeons == user.document.dungeons
        dialog.reject()

    user.click((0, 1))
    monkeypatch.setattr(sys, "excepthook", user.application.handle_exception)
    monkeypatch.setattr(user.state.solver, "solve", lambda _: 1 / 0)
    user.will(check_the_copy)
    user.keys("F5", "F5")
    assert "ZeroDivisionError" in user.replies.seen[0]
    assert capsys.readouterr().err.count("Traceback") == 1


def test_the_warning_that_no_copy_can_be_kept_shows_just_while_that_is_true(launch, home):
    (home / "recovery").write_text("a file in the folder's place")
    user = launch()
    warning = user.views.recovery_warning
    user.given("S..")
    user.click((0, 1))
    user.until(warning.isVisible)
    user.solve()
    assert ("no exit" in user.notice, "No recovery copy" in warning.text) == (True, True)
    (home / "recovery").unlink()
    user.until(warning.isHidden)
    assert copies(home)


def test_a_copy_locked_by_another_computer_is_offered_but_left_to_it(launch, replies, home):
    leave(home, (STORED / "version-1.recovery").read_bytes())
    (home / "recovery" / "left.lock").write_text("4242\ndungeon-studio\nlab-17\nmachine\nboot\n")
    os.utime(home / "recovery" / "left.recovery", (0, datetime(2024, 5, 6, 7, 8).timestamp()))
    before = {path: path.read_bytes() for path in home.glob("recovery/*")}
    replies.pending += ["Recover", "Discard", "Do Not Ask Again"]
    user = launch()
    assert ("lab-17" in replies.seen[0], "2024-05-06 07:08" in replies.seen[0]) == (True, True)
    assert user.picture == "S#."
    user.window.close()
    launch()
    launch()
    assert (len(replies.seen), {path: path.read_bytes() for path in home.glob("recovery/*")}) == (3, before)


@pytest.mark.parametrize("dead_owner", [False, True])
def test_a_copy_that_cannot_be_locked_on_a_full_disk_is_offered(home, qapp, dead_owner):
    resource = pytest.importorskip("resource", reason="the platform cannot limit file sizes")
    leave(home, (STORED / "version-1.recovery").read_bytes())
    if dead_owner:
        (home / "recovery" / "left.lock").write_text(f"{2**30}\npython\n{QSysInfo.machineHostName()}\n")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        found = list(RecoveryCopy.left_over())
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert [(copy.path.name, copy.is_ours) for copy in found] == [("left.recovery", False)]


def test_the_end_of_the_desktop_session_rescues_a_stroke_and_ends_a_wait(user, home):
    def endless(progress):
        while True:
            progress(0)
            time.sleep(0.001)

    user.given("S..E")
    user.state.editor.press((0, 0, 1))
    user.replies.on_progress = lambda _: user.application._prepare_for_logout(None)
    with pytest.raises(Cancelled):
        user.flows.ui.wait("Testing…", endless)
    assert RecoveryCopy(copies(home)[0]).read().dungeons == (user.document.current,)


def test_a_stored_layout_loads(launch, home):
    shutil.copy(STORED / "layout.ini", home / "settings.ini")
    window = launch().window
    assert window.dockWidgetArea(window.panels.docks["Levels"]) == Qt.DockWidgetArea.RightDockWidgetArea
    assert [name for name, dock in window.panels.docks.items() if dock.isHidden()] == ["Search"]


def test_a_lock_that_names_no_owner_hides_no_copy(launch, replies, home):
    leave(home, (STORED / "version-1.recovery").read_bytes())
    (home / "recovery" / "left.lock").touch()
    replies.pending.append("Recover")
    assert launch().picture == "S#."
