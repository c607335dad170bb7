"""What the user is told when the window cannot start."""

import ctypes.util
import os
import re
import socket
import sys
import tempfile
from pathlib import Path

import pytest

from dungeon_studio.core.commands.console import CommandError
from dungeon_studio.gui import launch
from dungeon_studio.gui.shell import window_command
from dungeon_studio.gui.window import preflight
from support.program import run

linux_only = pytest.mark.skipif(not sys.platform.startswith("linux"), reason="about X11 and Wayland")


@pytest.fixture
def desktop(monkeypatch):
    """Sets the session's variables. The Wayland display `live` answers, and of X11's only `live:0` does."""
    if not ctypes.util.find_library("wayland-cursor") or not ctypes.util.find_library("xcb-cursor"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs the libraries of both X11 and Wayland")
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET", "XDG_SESSION_TYPE", "QT_QPA_PLATFORM"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(preflight, "_x11_answers", lambda: os.environ["DISPLAY"] == "live:0")

    def set_variables(text):
        for assignment in text.split():
            monkeypatch.setenv(*assignment.split("="))

    # pytest's own folders can be too long for the path of a socket.
    with tempfile.TemporaryDirectory() as folder, socket.socket(socket.AF_UNIX) as server:
        monkeypatch.setenv("XDG_RUNTIME_DIR", folder)
        server.bind(f"{folder}/live")
        server.listen()
        yield set_variables


def causes():
    try:
        preflight.require_qt(window=True)
    except CommandError as error:
        lines = str(error).splitlines()
        assert len(lines) == len(set(lines))
        return re.findall("^dungeon-studio: (.*)", str(error), re.MULTILINE)
    return []


STALE_WAYLAND, STALE_X11 = "the Wayland display gone does not answer.", "the display gone:0 does not answer."


@linux_only
@pytest.mark.parametrize(
    ("variables", "expected"),
    [
        ("WAYLAND_DISPLAY=live", []),
        ("WAYLAND_DISPLAY=live DISPLAY=gone:0", []),
        ("WAYLAND_DISPLAY=gone", [STALE_WAYLAND]),
        ("WAYLAND_DISPLAY=gone DISPLAY=live:0", []),
        ("WAYLAND_DISPLAY=gone DISPLAY=gone:0", [STALE_WAYLAND, STALE_X11]),
        ("WAYLAND_DISPLAY=gone DISPLAY=live:0 QT_QPA_PLATFORM=wayland", [STALE_WAYLAND]),
        ("WAYLAND_DISPLAY=gone DISPLAY=live:0 QT_QPA_PLATFORM=wayland;xcb", []),
        ("WAYLAND_DISPLAY=live DISPLAY=gone:0 QT_QPA_PLATFORM=xcb:nograb", [STALE_X11]),
        ("WAYLAND_DISPLAY=gone QT_QPA_PLATFORM=offscreen", []),
        ("WAYLAND_DISPLAY=gone WAYLAND_SOCKET=999", []),
        ("XDG_SESSION_TYPE=wayland", ["the Wayland display wayland-0 does not answer."]),
        ("DISPLAY=gone:0", [STALE_X11]),
    ],
)
def test_it_stops_only_if_no_display_that_qt_would_try_answers(desktop, variables, expected):
    desktop(variables)
    assert causes() == expected


@linux_only
def test_a_stale_wayland_display_ends_the_program_with_its_cause(desktop):
    desktop("WAYLAND_DISPLAY=gone")
    done = run()
    assert (done.returncode, done.stderr.decode().splitlines()[0]) == (2, f"dungeon-studio: {STALE_WAYLAND}")


@linux_only
def test_a_missing_wayland_library_is_named_unless_x11_can_stand_in(desktop, monkeypatch):
    def load(path, load=ctypes.CDLL):
        if Path(path).name == "libqwayland.so":
            raise OSError("libwayland-cursor.so.0: cannot open shared object file: No such file or directory")
        return load(path)

    monkeypatch.setattr(ctypes, "CDLL", load)
    desktop("WAYLAND_DISPLAY=live")
    with pytest.raises(CommandError, match=r"(?s)cursor.so.0 is missing.*apt install .*libwayland-cursor0"):
        preflight.require_qt(window=True)
    desktop("DISPLAY=live:0")
    assert causes() == []


@pytest.fixture
def start_without_console(monkeypatch):
    """Runs `dungeon-studio-gui` with no streams. Gives its exit status and the texts of its message boxes."""

    def start(*arguments):
        shown = []
        with monkeypatch.context() as patch:
            patch.setattr(launch, "_show_message", shown.append)
            patch.setattr(sys, "argv", ["dungeon-studio-gui", *arguments])
            patch.setattr(sys, "stdout", None)
            patch.setattr(sys, "stderr", None)
            try:
                return launch.gui_main(), shown
            except SystemExit as end:
                return end.code, shown

    return start


@pytest.mark.parametrize("error", [CommandError("no display"), ImportError("DLL load failed")])
def test_without_a_console_a_failure_to_start_is_shown(start_without_console, monkeypatch, error):
    def fail(arguments):
        raise error

    monkeypatch.setattr(window_command, "run", fail)
    status, (message,) = start_without_console()
    assert (status, str(error) in message) == (2, True)


def test_without_a_console_wrong_arguments_are_shown(start_without_console):
    status, (message,) = start_without_console("--wrong")
    assert (status, "--wrong" in message) == (2, True)


def test_without_a_console_a_warning_of_a_run_that_ends_well_is_not_shown(start_without_console, monkeypatch):
    monkeypatch.setattr(window_command, "run", lambda arguments: print("a warning", file=sys.stderr) or 0)
    assert start_without_console() == (0, [])
