"""What a bundle leaves out of all that PyInstaller finds."""

import re
import sys
import sysconfig
from fnmatch import fnmatch
from pathlib import Path

from PyInstaller.depend.bindepend import get_imports

Entry = tuple[str, str, str]
"""A file as PyInstaller lists it: its place in the bundle, its source, and its kind."""

UNUSED_MODULES = [
    *("PySide6.QtNetwork", "PySide6.QtTest", "PySide6.QtUiTools"),
    *("PIL._avif", "PIL._webp", "PIL._imagingft", "PIL._imagingcms", "PIL._imagingtk"),
    *("numba.np.ufunc.omppool", "numba.np.ufunc.tbbpool"),
    *("ssl", "_ssl", "_hashlib", "sqlite3", "tkinter", "curses", "readline"),
    *("setuptools", "pytest", "_pytest", "hypothesis", "pygments"),
]

QT_PLUGINS = (
    "iconengines/*",
    "imageformats/*qsvg.*",
    "platforminputcontexts/*compose*",
    "platforminputcontexts/*ibus*",
    "platforms/*qoffscreen.*",
    "platforms/*qwayland.*",
    "platforms/*qwindows.*",
    "platforms/*qxcb.*",
    "platformthemes/*",
    "printsupport/*",
    "wayland-decoration-client/*",
    "wayland-shell-integration/*xdg-shell.*",
)

UNUSED_FILES = re.compile(
    r"Qt6(EglF|Network|Pdf|Qml|Quick|VirtualKeyboard|WlShell)"  # libraries of the other plugins
    r"|opengl32sw"  # nothing draws with OpenGL
    r"|translations/(?!qtbase_).*\.qm$"
    r"|^(api-ms-win-|ucrtbase)"  # parts of Windows 10
    r"|(direct_url|uv_cache)\.json"  # where it was built
)

# Qt needs these for X11, and desktops often lack them.
XCB_HELPERS = re.compile(r"libxcb-(cursor|icccm|image|keysyms|render-util|util)\.")


def needed_files(entries: list[Entry]) -> list[Entry]:
    kept = [entry for entry in entries if not _is_unused(Path(entry[0]).as_posix())]
    if sys.platform == "linux":
        kept = _without_desktop_libraries(kept)
    places = {place for place, _, _ in kept}
    return [
        (place, source, kind)
        for place, source, kind in kept
        if kind != "SYMLINK" or str(Path(place).parent / source) in places
    ]


def _is_unused(place: str) -> bool:
    if plugin := re.match(r"PySide6/(?:Qt/)?plugins/(.*)", place):
        return not any(fnmatch(plugin[1], pattern) for pattern in QT_PLUGINS)
    return bool(UNUSED_FILES.search(place))


def _without_desktop_libraries(entries: list[Entry]) -> list[Entry]:
    """Leave GTK, X11 and their like to the user's system, whose drivers and settings they must match."""
    python = [source for place, source, _ in entries if re.search("^libpython|lib-dynload/", place)]
    for_python = {Path(name).name for file in python for name, _ in get_imports(file)}
    packages = sysconfig.get_path("platlib")
    return [
        (place, source, kind)
        for place, source, kind in entries
        if kind != "BINARY"
        or source.startswith(packages)
        or source in python
        or place in for_python
        or XCB_HELPERS.match(place)
    ]
