import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from dungeon_studio.gui.drawing.theme import DARK, current_theme
from dungeon_studio.gui.state.recovery import RecoveryCopy

STORED = Path(__file__).parents[1] / "data" / "stored"

# The real program, with a stroke that is never finished.
DRAWING_PROGRAM = """
import sys
from dungeon_studio.gui.launch import main
from dungeon_studio.gui.shell.application import Application

def start_and_draw(self, path, start=Application.start):
    start(self, path).work.editor.press((0, 0, 2))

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


def test_stored_settings_open_whole(launch, home):
    shutil.copy(STORED / "settings.ini", home)
    user = launch()
    assert (current_theme(), user.work.options.now.index_base) == (DARK, 0)
    assert user.controller.files.recent == [Path("a.in"), Path("b.in")]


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
    monkeypatch.setattr(sys, "excepthook", user.controller.application.handle_exception)
    monkeypatch.setattr(user.work.solver, "solve", lambda: 1 / 0)
    user.will(check_the_copy)
    user.keys("F5", "F5")
    assert "ZeroDivisionError" in user.replies.seen[0]
    assert capsys.readouterr().err.count("Traceback") == 1


def test_the_user_hears_if_no_copy_can_be_kept(launch, home):
    (home / "recovery").write_text("a file in the folder's place")
    user = launch()
    user.click((0, 1))
    user.until(lambda: "No recovery copy" in user.notice)


def test_a_lock_that_names_no_owner_hides_no_copy(launch, replies, home):
    leave(home, (STORED / "version-1.recovery").read_bytes())
    (home / "recovery" / "left.lock").touch()
    replies.pending.append("Recover")
    assert launch().picture == "S#."
