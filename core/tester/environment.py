"""The environment of tested programs: finding compilers, the stack size, and environment variables."""

import ctypes
import os
import platform
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from pathlib import Path

if sys.platform != "win32":
    import resource

WINDOWS = sys.platform == "win32"
STACK_BYTES = 256 * 2**20
"""The stack size for tested programs. It is large, so that deep recursion works."""
MAX_FILE_BYTES = 256 * 2**20
IDE_FOLDERS = ("Dev-Cpp", "Embarcadero/Dev-Cpp", "CodeBlocks", "RedPanda-Cpp", "msys64", "mingw64", "MinGW")
"""The folders, under Program Files or a drive's root, in which Windows IDEs keep their compilers."""


def find_python() -> str | None:
    """The Python that runs tested sources: ours or, in a PyInstaller bundle, the one on the PATH if any."""
    if not getattr(sys, "frozen", False):
        return sys.executable.replace("pythonw.exe", "python.exe")  # pythonw has no standard streams
    # On Windows, python3 is usually the Store's stub, and py never is.
    return find_program("py", "python", "python3") if WINDOWS else find_program("python3", "python")


def find_program(*names: str) -> str | None:
    """The path of the first of these programs that is on the PATH."""
    paths = (Path(found).absolute() for name in names if (found := shutil.which(name)))
    return next((str(path) for path in paths if not _is_macos_stub(path)), None)


def find_compiler(*names: str) -> str | None:
    """The path of the first of these compilers that is on the PATH, or else in an IDE's folder."""
    in_ide = (shutil.which(name, path=folder) for folder in ide_folders() for name in names)
    return find_program(*names) or next(filter(None, in_ide), None)


def ide_folders() -> list[Path]:
    """The folders on Windows with an IDE's compiler, and with the DLLs that its programs need."""
    roots = [os.environ.get(name) for name in ("ProgramFiles", "ProgramFiles(x86)", "SystemDrive")]
    ides = [Path(f"{root}/{name}") for root in roots if root for name in IDE_FOLDERS]
    return [
        gcc.parent for ide in ides for where in ("bin/gcc.exe", "*/bin/gcc.exe") for gcc in ide.glob(where)
    ]


@cache
def link_options(compiler: str) -> list[str]:
    """The linker's options: the maths library and, where the executable holds it, the stack's size."""
    if sys.platform == "darwin":
        return [f"-Wl,-stack_size,{STACK_BYTES:#x}"]
    if not WINDOWS:
        return ["-lm"]
    flags = getattr(subprocess, "CREATE_NO_WINDOW", 0)
    target = subprocess.run([compiler, "-dumpmachine"], capture_output=True, creationflags=flags).stdout
    # Linked statically, a program needs none of its compiler's DLLs.
    return [f"-Wl,/stack:{STACK_BYTES}"] if b"msvc" in target else ["-static", f"-Wl,--stack,{STACK_BYTES}"]


def set_limits(seconds: int, pid: int | None = None) -> None:
    """Limit the processor time and file size of a process, or else of this one. The system enforces both."""
    if sys.platform != "win32":
        for kind, most in (resource.RLIMIT_CPU, seconds), (resource.RLIMIT_FSIZE, MAX_FILE_BYTES):
            with suppress(OSError, ValueError):  # the process has ended, or has a lower limit already
                if sys.platform == "linux" and pid:
                    resource.prlimit(pid, kind, (most, most))
                else:
                    resource.setrlimit(kind, (most, most))


def _is_macos_stub(path: Path) -> bool:
    """Whether this is a stand-in that macOS has for a tool that is not installed, and offers to install."""
    if platform.system() != "Darwin" or path.parent != Path("/usr/bin"):
        return False
    find_real_tool = ["/usr/libexec/java_home"] if path.name == "javac" else ["/usr/bin/xcode-select", "-p"]
    return subprocess.run(find_real_tool, capture_output=True).returncode != 0


@contextmanager
def large_stack() -> Iterator[None]:
    """On Linux, raise our stack limit to STACK_BYTES in this block, so that programs started inherit it."""
    with ExitStack() as restore:
        if sys.platform == "linux":
            _, hard = limits = resource.getrlimit(resource.RLIMIT_STACK)
            soft = STACK_BYTES if hard == resource.RLIM_INFINITY else min(STACK_BYTES, hard)
            resource.setrlimit(resource.RLIMIT_STACK, (soft, hard))
            restore.callback(resource.setrlimit, resource.RLIMIT_STACK, limits)
        yield


@contextmanager
def users_environment() -> Iterator[dict[str, str]]:
    """Provide environment variables for a program started in this block, as the user's shell has them.

    A PyInstaller bundle puts its own libraries on the search paths, where they could break other programs.
    """
    variables = dict(os.environ)
    variables["PATH"] = os.pathsep.join([*os.get_exec_path(), *map(str, ide_folders())])
    if not getattr(sys, "frozen", False):
        yield variables
        return
    bundle: str = vars(sys)["_MEIPASS"]
    variables.pop("LD_LIBRARY_PATH", None)
    if original := variables.pop("LD_LIBRARY_PATH_ORIG", None):
        variables["LD_LIBRARY_PATH"] = original
    folders = [each for each in os.get_exec_path(variables) if not Path(each).is_relative_to(bundle)]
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
