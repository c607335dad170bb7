"""The installed program, in processes of its own."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from dungeon_studio.core import load
from dungeon_studio.core.commands.console import CommandError
from dungeon_studio.gui.window import preflight
from support.drawn import picture
from support.program import PROGRAM, run
from support.screen import Screen, virtual_display

linux_only = pytest.mark.skipif(not sys.platform.startswith("linux"), reason="about X11")


def without(*names):
    return {name: value for name, value in os.environ.items() if name not in names}


def test_a_real_pointer_draws_solves_reorders_and_saves(tmp_path):
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs Xvfb and xdotool")
    path = tmp_path / "real.in"
    path.write_text("1 3 5\nS...E\n.....\n.....\n\n1 1 2\nSE\n\n0 0 0\n")
    with virtual_display() as display:
        environment = {
            **without("WAYLAND_DISPLAY", "QT_SCALE_FACTOR"),
            "DISPLAY": display,
            "QT_QPA_PLATFORM": "xcb",
        }
        screen = Screen(environment)
        with subprocess.Popen([PROGRAM, path], env=environment, stderr=subprocess.PIPE) as program:
            try:
                screen.wait_for_window("real.in – ")
                start, exit = screen.find_markers()
                cell = (exit[0] - start[0]) / 4
                screen.drag((start[0] + 2 * cell, start[1] - cell), (start[0] + 2 * cell, start[1] + cell))
                screen.xdotool("key", "F5")
                screen.wait_for_path_at((start[0] + 2 * cell, start[1] + 2 * cell))
                screen.wait_for_window(r"real.in\* – ")
                screen.drag_first_dungeon_down()
                screen.xdotool("key", "ctrl+s")
                screen.wait_for_window("real.in – ")
                screen.xdotool("key", "ctrl+q")
                assert (program.wait(30), program.stderr.read()) == (0, b"")
            finally:
                program.kill()
    assert [picture(each) for each in load(path)] == ["SE", "S.#.E ..#.. ....."]
    assert run("solve", path).stdout == b"Escaped in 1 minute(s).\nEscaped in 8 minute(s).\n"
    assert run("check", path).returncode == 0


def test_painting_hits_the_right_cells_at_a_scale_factor_of_one_and_a_half():
    tests = [
        Path(__file__).parents[1] / name for name in ("views/test_painting.py", "state/test_selection.py")
    ]
    command = [sys.executable, "-m", "pytest", "-q", "-n0", "-p", "no:cacheprovider", *tests]
    done = subprocess.run(
        command, env={**os.environ, "QT_SCALE_FACTOR": "1.5"}, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout


@linux_only
def test_without_a_display_it_says_so():
    done = run(env=without("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))
    assert done.returncode == 2
    assert b"no display" in done.stderr
    assert b"xvfb-run dungeon-studio" in done.stderr


@linux_only
def test_a_missing_library_is_named_with_the_command_that_installs_it(monkeypatch):
    def fail(path):
        raise OSError("libEGL.so.1: cannot open shared object file: No such file or directory")

    monkeypatch.setattr(preflight.ctypes, "CDLL", fail)
    with pytest.raises(CommandError, match=r"libEGL.so.1 is missing[\s\S]*sudo apt install .*libegl1"):
        preflight.require_qt(window=False)


def test_help_and_version():
    assert {"solve", "check", "format", "generate", "render", "judge"} <= set(
        run("--help").stdout.decode().split()
    )
    assert run("--version").stdout.startswith(b"dungeon-studio 0.")
