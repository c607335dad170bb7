"""The command that runs a program, as text that the user can edit. No shell ever sees it."""

import os
import shlex
import subprocess
from pathlib import Path

from dungeon_studio.core.tester.environment import WINDOWS
from dungeon_studio.core.tester.languages import is_source
from dungeon_studio.core.translation import tr

Submission = list[str] | Path
"""What the user hands in to be tested: a command, or a source file."""


def suggest_command(path: str | os.PathLike[str]) -> str:
    """A command line that runs this file from any folder. For a source file, it is just the path."""
    file = Path(path).absolute()
    launchers = {
        ".class": ["java", "-cp", str(file.parent), file.stem],
        ".jar": ["java", "-jar", str(file)],
        ".js": ["node", str(file)],
    }
    return join_command(launchers.get(file.suffix.lower(), [str(file)]))


def parse_submission(text: str) -> Submission:
    """The source file that the text names, or else its command. Raises ValueError if it is neither."""
    if is_source(path := Path(text.strip())) and os.path.isfile(path):  # noqa: PTH113 - it may be too long
        return path  # blanks in it need no quotes
    words = split_command(text)
    return Path(words[0]) if len(words) == 1 and is_source(Path(words[0])) else words


def parse_sources(text: str) -> list[Path]:
    """The folder or the several source files that the text names; none if it names anything else."""
    if text.strip() and os.path.isdir(text.strip()):  # noqa: PTH112 - it may be too long
        return [Path(text.strip())]
    paths = list(map(Path, split_command(text)))
    is_folder = len(paths) == 1 and os.path.isdir(paths[0])  # noqa: PTH112
    return paths if is_folder or (len(paths) > 1 and all(map(is_source, paths))) else []


def join_command(words: list[str], windows: bool = WINDOWS) -> str:
    return subprocess.list2cmdline(words) if windows else shlex.join(words)


def split_command(text: str, windows: bool = WINDOWS) -> list[str]:
    r"""Split a command line into arguments, honouring quotes. On Windows, `\` and `'` are not special.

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
