"""The real program's start and end: pipes, signals and failures."""

import os
import shutil
import signal
import subprocess

import pytest

from dungeon_studio.gui.state.recovery import RecoveryCopy
from support.drawn import picture
from support.screen import Screen, virtual_display

TEXT = b"1 1 4\nS..E\n\n0 0 0\n"
posix_only = pytest.mark.skipif(os.name == "nt", reason="Windows has neither these signals nor these files")


@pytest.mark.parametrize("name", ["-", pytest.param("/dev/stdin", marks=posix_only)])
@pytest.mark.parametrize("piped", [False, True])
def test_standard_input_opens_untitled_and_is_not_remembered(program, tmp_path, name, piped):
    (tmp_path / "a.in").write_bytes(TEXT)
    report = "d = window.workspace.document; print(d.current.shape, d.source.path, window.flows.files.recent)"
    with (tmp_path / "a.in").open("rb") as file:
        process = program(name, then=f"{report}; self.quit()", stdin=subprocess.PIPE if piped else file)
        assert process.communicate(TEXT if piped else None)[0].strip() == b"(1, 1, 4) None []"
    assert process.returncode == 0


@posix_only
@pytest.mark.parametrize("name", ["SIGHUP", "SIGTERM", "SIGQUIT", "SIGINT"])
def test_a_signal_keeps_the_last_stroke(program, home, name):
    steps = ["window.workspace.editor.press((0, 0, 2))", "QTimer.singleShot(0, lambda: print('ready'))"]
    number = getattr(signal, name)
    # A test run in the background may be ignoring the signal, and the program would then ignore it too.
    process = program(then="; ".join(steps), preexec_fn=lambda: signal.signal(number, signal.SIG_DFL))
    assert process.stdout.readline() == b"ready\n"
    process.send_signal(number)
    assert process.wait() == 128 + number
    (copy,) = home.glob("recovery/*.recovery")
    assert picture(RecoveryCopy(copy).read().dungeons[0]).startswith("S.#..")


@posix_only
def test_a_signal_ends_a_read_that_is_stuck(program, tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    process = program(pipe)
    with pipe.open("wb"):  # which returns once the program is reading
        process.terminate()
        assert process.wait() == 128 + signal.SIGTERM


@pytest.mark.skipif(not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="needs Xvfb and xdotool")
def test_a_real_stroke_waits_for_the_end_of_a_wait(program):
    """Only real input goes through the queue in which a wait holds it back."""
    steps = [
        "from dungeon_studio.gui.flows import waiter; waiter.PROGRESS_AFTER_SECONDS = 600",
        "history = window.workspace.document.history",
        "window.flows.ui.wait('', lambda _: (print('waiting'), input()))",
        "print(len(history.done)); window.workspace.document.changed.connect(lambda: print('edited'))",
    ]
    with virtual_display() as display:
        environment = {**os.environ, "DISPLAY": display, "QT_QPA_PLATFORM": "xcb"}
        process, screen = (
            program(then="; ".join(steps), env=environment, stdin=subprocess.PIPE),
            Screen(environment),
        )
        assert process.stdout.readline() == b"waiting\n"
        screen.wait_for_window("Untitled")
        screen.drag((620, 120), (620, 600))
        screen.xdotool("sleep", 0.5)  # a shorter pause could only hide a fault
        process.stdin.write(b"\n")
        process.stdin.flush()
        assert [process.stdout.readline() for _ in range(2)] == [b"0\n", b"edited\n"]


def test_a_failure_at_start_up_is_told_and_ends_the_program(program):
    read_and_close = "lambda: (box := QApplication.activeModalWidget(), print(box.text()), box.reject())"
    process = program(before=f"QTimer.singleShot(0, {read_and_close}); 1 / 0", stderr=subprocess.PIPE)
    shown, errors = process.communicate()
    assert (process.returncode, shown.strip()) == (2, b"Dungeon Studio cannot start")
    assert b"ZeroDivisionError" in errors
