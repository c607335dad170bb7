"""The command that runs a solution, as text that the user can edit. No shell ever sees it."""

import os
import shlex
import sys
from pathlib import Path

WINDOWS = sys.platform == "win32"

COMPILERS = {".c": "gcc", ".cc": "g++", ".cpp": "g++", ".cxx": "g++", ".c++": "g++"}


class NeedsCompiling(Exception):
    """The file is source code. The message shows how to make a program of it."""


def suggest_command(path: str | os.PathLike[str]) -> str:
    """A command that runs this file from any folder."""
    file = Path(path).absolute()
    suffix = file.suffix.lower()
    if suffix in COMPILERS:
        program = file.stem + ".exe" * WINDOWS
        example = join_command([COMPILERS[suffix], "-O2", "-o", program, file.name])
        raise NeedsCompiling(
            f"{file.name} is source code: compile it first, as in\n  {example}\n"
            f"and test the program that this makes, {program}"
        )
    if suffix == ".java":
        example = join_command(["javac", file.name])
        raise NeedsCompiling(
            f"{file.name} is source code: compile it first, as in\n  {example}\n"
            f"and use the command\n  {suggest_command(file.with_suffix('.class'))}"
        )
    launchers = {
        ".py": [_python(), str(file)],
        ".class": ["java", "-cp", str(file.parent), file.stem],
        ".jar": ["java", "-jar", str(file)],
    }
    return join_command(launchers.get(suffix, [str(file)]))


def join_command(words: list[str], windows: bool = WINDOWS) -> str:
    if not windows:
        return shlex.join(words)
    return " ".join(word if word.split() == [word] else f'"{word}"' for word in words)


def split_command(text: str, windows: bool = WINDOWS) -> list[str]:
    r"""Words are set apart by blanks and held together by quotes. On Windows, `\` and `'` are plain letters.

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
        raise ValueError(f"the command cannot be split into words: {str(error).lower()}") from error
    if not words:
        raise ValueError("the command is empty")
    return words


def _python() -> str:
    """Our own interpreter, which is sure to exist; on Windows, the one that has standard streams."""
    python = Path(sys.executable)
    return str(python.with_name("python.exe") if python.name.lower() == "pythonw.exe" else python)
