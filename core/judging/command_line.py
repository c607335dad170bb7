"""The command that runs a solution, as text that the user can edit. No shell ever sees it."""

import os
import shlex
import subprocess
from pathlib import Path

from dungeon_studio.core.judging.environment import WINDOWS
from dungeon_studio.core.judging.languages import LANGUAGES, PYTHON, tool_for
from dungeon_studio.core.translation import tr


class NeedsCompiling(Exception):
    """The file is source code. It can be tested as a source, but no command runs it."""


def suggest_command(path: str | os.PathLike[str]) -> str:
    """A command that runs this file from any folder. Raises CannotStart if it needs a Python and has none."""
    file = Path(path).absolute()
    suffix = file.suffix.lower()
    if suffix in PYTHON.suffixes:
        return join_command([tool_for(PYTHON), str(file)])
    if suffix in LANGUAGES:
        raise NeedsCompiling(tr("{name} is source code: compile it first.", name=file.name))
    launchers = {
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
