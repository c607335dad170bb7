"""The command that runs a solution, as text that the user can edit. No shell ever sees it."""

import os
import shlex
import subprocess
import sys
from pathlib import Path

from dungeon_studio.core.translation import tr, tr_later

WINDOWS = sys.platform == "win32"

COMPILERS = {".c": "gcc", ".cc": "g++", ".cpp": "g++", ".cxx": "g++", ".c++": "g++"}
COMPILE_FIRST = tr_later("{name} is source code: compile it first, as in\n  {build}\nand then test\n  {run}")


class NeedsCompiling(Exception):
    """The file is source code. The message shows how to make a program of it."""


def suggest_command(path: str | os.PathLike[str]) -> str:
    """A command that runs this file from any folder."""
    file = Path(path).absolute()
    suffix = file.suffix.lower()
    if suffix in COMPILERS or suffix == ".java":
        program = file.with_suffix(".class" if suffix == ".java" else ".exe" if WINDOWS else ".out")
        compiler = [COMPILERS[suffix], "-O2", "-o", program.name] if suffix in COMPILERS else ["javac"]
        build, run = join_command([*compiler, file.name]), suggest_command(program)
        raise NeedsCompiling(tr(COMPILE_FIRST, name=file.name, build=build, run=run))
    launchers = {
        ".py": [sys.executable.replace("pythonw.exe", "python.exe"), str(file)],  # pythonw has no streams
        ".class": ["java", "-cp", str(file.parent), file.stem],
        ".jar": ["java", "-jar", str(file)],
    }
    return join_command(launchers.get(suffix, [str(file)]))


def join_command(words: list[str], windows: bool = WINDOWS) -> str:
    return subprocess.list2cmdline(words) if windows else shlex.join(words)


def split_command(text: str, windows: bool = WINDOWS) -> list[str]:
    r"""The words of a command, which quotes may hold together. On Windows, `\` and `'` are plain letters.

    >>> split_command(r'py "C:\My Code\a.py"', windows=True)
    ['py', 'C:\\My Code\\a.py']
    """
    lexer = shlex.shlex(text, posix=True)
    lexer.whitespace_split, lexer.commenters = True, ""
    if windows:
        lexer.escape, lexer.quotes = "", '"'
    try:
        words = list(lexer)
    except ValueError as error:
        raise ValueError(
            tr("the command cannot be split into words: {cause}", cause=str(error).lower())
        ) from error
    if not words:
        raise ValueError(tr("the command is empty"))
    return words
