"""What the user's programs get from ours: a Python to run on, and none of a frozen bundle's libraries."""

import ctypes
import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

WINDOWS = sys.platform == "win32"


def find_python() -> str | None:
    """Our own interpreter, or in a bundle the user's, if there is one."""
    if not getattr(sys, "frozen", False):
        return sys.executable.replace("pythonw.exe", "python.exe")  # pythonw has no standard streams
    # On Windows, python3 is usually the Store's stub, and py never is.
    return find_program("py", "python", "python3") if WINDOWS else find_program("python3", "python")


def find_program(*names: str) -> str | None:
    """The path of the first of these that is on the PATH."""
    return next((str(Path(path).absolute()) for name in names if (path := shutil.which(name))), None)


@contextmanager
def users_environment() -> Iterator[dict[str, str]]:
    """The variables for a program that is started inside this block, as they were before PyInstaller's."""
    variables = dict(os.environ)
    if not getattr(sys, "frozen", False):
        yield variables
        return
    bundle: str = vars(sys)["_MEIPASS"]
    variables.pop("LD_LIBRARY_PATH", None)
    if original := variables.pop("LD_LIBRARY_PATH_ORIG", None):
        variables["LD_LIBRARY_PATH"] = original
    folders = [each for each in os.get_exec_path() if not Path(each).is_relative_to(bundle)]
    variables["PATH"] = os.pathsep.join(folders)
    _set_dll_folder(None)
    try:
        yield variables
    finally:
        _set_dll_folder(bundle)


def _set_dll_folder(folder: str | None) -> None:
    """Tell Windows where to look for libraries first. Child processes inherit it."""
    if sys.platform == "win32":
        ctypes.windll.kernel32.SetDllDirectoryW(folder)
