"""The command that runs a program, as text that the user can edit. No shell ever sees it."""

import os
import shlex
import subprocess
from collections.abc import Sequence
from pathlib import Path

from dungeon_studio.core.file_tree import is_folder_or_zip
from dungeon_studio.core.tester.environment import WINDOWS
from dungeon_studio.core.tester.languages import is_source
from dungeon_studio.core.tester.source import Source
from dungeon_studio.core.translation import tr

Submission = list[str] | Path | Source
"""What the user hands in to be tested: a command, a program that is built already, or a source file."""


def launch_command(path: Path) -> list[str]:
    """The command that runs a built program or a script from any folder."""
    file = path.absolute()
    launchers = {
        ".class": ["java", "-cp", str(file.parent), file.stem],
        ".jar": ["java", "-jar", str(file)],
        ".js": ["node", str(file)],
    }
    return launchers.get(file.suffix.lower(), [str(file)])


def parse_words(text: str) -> list[str]:
    """The one path that the text names, whatever characters it has, or else its words. Raises ValueError."""
    return [text.strip()] if os.path.lexists(text.strip()) else split_command(text)


def is_class(words: Sequence[str]) -> bool:
    """Whether the words name several source files, or a folder or zip of them."""
    are_sources = all(is_folder_or_zip(word) or is_source(Path(word)) for word in words)
    return are_sources and (len(words) > 1 or is_folder_or_zip(words[0]))


def submission_of(words: list[str]) -> Submission:
    """The source file or the built program that one word names, or else the words as a command."""
    if len(words) == 1 and is_source(Path(words[0])):
        return Source.at(Path(words[0]))
    return Path(words[0]) if len(words) == 1 and os.path.isfile(words[0]) else words  # noqa: PTH113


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
        lexer.escape = ""
    if windows or (text.count("'") % 2 and '"' not in text):  # a lone one is an apostrophe
        lexer.quotes = '"'
    try:
        words = list(lexer)
    except ValueError as error:
        raise ValueError(
            tr("the command cannot be split into words: {cause}", cause=str(error).lower())
        ) from error
    if not words:
        raise ValueError(tr("the command is empty"))
    return words
