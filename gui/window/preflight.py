"""Checks on Linux that Qt has its libraries and a display, since Qt aborts with a misleading message."""

import ctypes
import os
import re
import sys
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from dungeon_studio.core.commands.console import CommandError

PAINTING_PACKAGES = "libglib2.0-0 libgl1 libegl1 libxkbcommon0 libfontconfig1 libdbus-1-3 fonts-dejavu-core"
PLATFORM_PACKAGES = {
    "xcb": "libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-shape0 libxkbcommon-x11-0",
    "wayland": "libwayland-client0 libwayland-cursor0",
}
DISPLAY_ADVICE = """Start it from a desktop session, connect with `ssh -X`, or give it a virtual display:
  xvfb-run dungeon-studio
The commands that `dungeon-studio --help` lists need no display."""


class _Problem(NamedTuple):
    """A reason why Qt cannot run, and what the user can do about it."""

    cause: str
    advice: str = DISPLAY_ADVICE


def require_qt(window: bool) -> None:
    """Raise CommandError, with causes and advice, unless Qt can paint and, with `window`, open a window."""
    if not sys.platform.startswith("linux"):
        return
    problems = []
    for platform in _platforms() if window else ["offscreen"]:
        if not (problem := _platform_problem(platform)):
            return
        problems.append(problem)
    lines = [f"dungeon-studio: {each.cause}." for each in problems] + [each.advice for each in problems]
    raise CommandError("\n".join(dict.fromkeys(lines)))


def _platforms() -> list[str]:
    """The names of Qt's platform plugins, in the order in which it tries them until one works."""
    if chosen := os.environ.get("QT_QPA_PLATFORM"):
        return [each.partition(":")[0] for each in chosen.strip(";").split(";")]
    if "WAYLAND_DISPLAY" in os.environ or os.environ.get("XDG_SESSION_TYPE") == "wayland":
        return ["wayland", "xcb"] if os.environ.get("DISPLAY") else ["wayland"]
    return ["xcb"]


def _platform_problem(platform: str) -> _Problem | None:
    if platform == "xcb" and not os.environ.get("DISPLAY"):
        return _Problem("there is no display for the window (DISPLAY is not set)")
    if problem := _library_problem(platform):
        return problem
    if platform == "xcb" and not _x11_answers():
        return _Problem(f"the display {os.environ['DISPLAY']} does not answer")
    if platform == "wayland" and not _wayland_answers():
        display = os.environ.get("WAYLAND_DISPLAY", "wayland-0")
        return _Problem(f"the Wayland display {display} does not answer")
    return None


def _library_problem(platform: str) -> _Problem | None:
    spec = find_spec("PySide6")
    if not (spec and spec.origin):
        return None
    qt = Path(spec.origin).parent / "Qt"
    try:
        for library in (qt / "lib/libQt6Gui.so.6", qt / f"plugins/platforms/libq{platform}.so"):
            if library.exists():  # a distribution's own PySide6 has none here, and brings what it needs
                ctypes.CDLL(str(library))
    except OSError as error:
        missing = re.match(r"(\S+): cannot open shared object", str(error))
        cause = f"the system library {missing[1]} is missing" if missing else f"Qt cannot be loaded ({error})"
        command = f"sudo apt install {PAINTING_PACKAGES} {PLATFORM_PACKAGES.get(platform, '')}".strip()
        return _Problem(cause, f"On Debian or Ubuntu, this installs all that Qt needs:\n  {command}")
    return None


def _x11_answers() -> bool:
    xcb = ctypes.CDLL("libxcb.so.1")
    xcb.xcb_connect.restype = ctypes.c_void_p
    connection = ctypes.c_void_p(xcb.xcb_connect(None, None))
    # It is left open: a bare X server resets when its last client leaves, and would then refuse Qt.
    return not xcb.xcb_connection_has_error(connection)


def _wayland_answers() -> bool:
    if "WAYLAND_SOCKET" in os.environ:  # a connection handed to us, which a trial would use up
        return True
    wayland = ctypes.CDLL("libwayland-client.so.0")
    wayland.wl_display_connect.restype = ctypes.c_void_p
    if connection := wayland.wl_display_connect(None):
        wayland.wl_display_disconnect(ctypes.c_void_p(connection))
    return bool(connection)
