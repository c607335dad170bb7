"""Says what Qt lacks on Linux before Qt can abort, which it does while blaming the wrong library."""

import ctypes
import os
import re
import sys
from importlib.util import find_spec
from pathlib import Path

from dungeon_studio.core.commands.console import CommandError

PAINTING_PACKAGES = "libglib2.0-0 libgl1 libegl1 libxkbcommon0 libfontconfig1 libdbus-1-3 fonts-dejavu-core"
WINDOW_PACKAGES = "libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-shape0 libxkbcommon-x11-0"
NO_DISPLAY = """Start it from a desktop session, connect with `ssh -X`, or give it a virtual display:
  xvfb-run dungeon-studio
The commands that `dungeon-studio --help` lists need no display."""


def require_qt(window: bool) -> None:
    if not sys.platform.startswith("linux"):
        return
    platform = os.environ.get("QT_QPA_PLATFORM", "")
    on_x11 = window and (platform == "xcb" or not (platform or os.environ.get("WAYLAND_DISPLAY")))
    if on_x11 and not os.environ.get("DISPLAY"):
        raise CommandError(
            f"dungeon-studio: there is no display for the window (DISPLAY is not set).\n{NO_DISPLAY}"
        )
    packages = f"{PAINTING_PACKAGES} {WINDOW_PACKAGES}" if window else PAINTING_PACKAGES
    _load("lib/libQt6Gui.so.6", packages)
    if on_x11:
        _load("plugins/platforms/libqxcb.so", packages)
        if not _display_answers():
            display = os.environ["DISPLAY"]
            raise CommandError(f"dungeon-studio: the display {display} does not answer.\n{NO_DISPLAY}")


def _load(library: str, packages: str) -> None:
    spec = find_spec("PySide6")
    path = Path(spec.origin).parent / "Qt" / library if spec and spec.origin else None
    if path is None or not path.exists():  # a distribution's own PySide6 brings its libraries along
        return
    try:
        ctypes.CDLL(str(path))
    except OSError as error:
        missing = re.match(r"(\S+): cannot open shared object", str(error))
        cause = f"the system library {missing[1]} is missing" if missing else f"Qt cannot be loaded ({error})"
        raise CommandError(
            f"dungeon-studio: {cause}. On Debian or Ubuntu, this installs all that Qt needs:\n"
            f"  sudo apt install {packages}"
        ) from error


def _display_answers() -> bool:
    xcb = ctypes.CDLL("libxcb.so.1")
    xcb.xcb_connect.restype = ctypes.c_void_p
    connection = ctypes.c_void_p(xcb.xcb_connect(None, None))
    # It is left open: a bare X server resets when its last client leaves, and would then refuse Qt.
    return not xcb.xcb_connection_has_error(connection)
