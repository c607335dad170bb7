"""Picks a command by name, runs it, and turns its failures into exit codes."""

import argparse
import glob
import os
import sys
from collections.abc import Mapping, Sequence
from importlib import import_module
from typing import NamedTuple, NoReturn

from dungeon_studio.core.commands.console import UNUSABLE, CommandError, escaped, tell, use_utf8_in_pipes

PROGRAM = "dungeon-studio"
INTERRUPTED, PIPE_CLOSED = 130, 141  # as a shell reports SIGINT and SIGPIPE


class _ArgumentParser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        super().error(escaped(message))  # it may quote file names


class Command(NamedTuple):
    """A subcommand of the command line, such as `solve`: its module, and its summary for --help."""

    module: str
    """The module that implements the command. It is imported only when chosen, to keep start-up fast."""
    summary: str
    runs_a_program: bool = False
    """Whether the words after `--` are another program's command, passed on untouched as `after_dashes`."""


COMMANDS = {
    "solve": Command(f"{__package__}.solve", "print the judge's answer for each dungeon"),
    "check": Command(f"{__package__}.check", "list what a judge would object to"),
    "format": Command(f"{__package__}.format", "write a file in the canonical form"),
    "generate": Command(f"{__package__}.generate", "write new dungeons"),
    "pack": Command(f"{__package__}.pack", "write a folder or zip of tests, with their answers"),
    "judge": Command(f"{__package__}.judge", "test your own solution", runs_a_program=True),
    "strength": Command(f"{__package__}.strength", "list the known mistakes that test data exposes"),
}


def dispatch(words: Sequence[str], commands: Mapping[str, Command], default: Command) -> int:
    """Run the command that the first word names, or else `default` on all the words."""
    use_utf8_in_pipes()
    if words and words[0] in commands:
        command, rest = commands[words[0]], words[1:]
        parser = _ArgumentParser(f"{PROGRAM} {words[0]}", description=command.summary)
    else:
        command, rest = default, words
        parser = _overview(commands, default)
    parser.allow_abbrev = False  # or a new option could break a script that abbreviates an old one
    try:
        module = import_module(command.module)
        module.configure(parser)
        return int(module.run(_parse(parser, command, list(rest))))
    except CommandError as error:
        tell(str(error))
        return UNUSABLE
    except MemoryError:
        tell(f"{PROGRAM}: not enough memory")
        return UNUSABLE
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        return PIPE_CLOSED
    finally:
        _drop_unwritable_output()


def version() -> str:
    from importlib import metadata  # slow to import, and seldom needed

    return metadata.version(PROGRAM)


def _parse(parser: argparse.ArgumentParser, command: Command, words: list[str]) -> argparse.Namespace:
    # argparse cannot tell which side of `--` a word stood on, and some versions drop a second `--`.
    dashes = words.index("--") if command.runs_a_program and "--" in words else len(words)
    arguments = parser.parse_args(words[:dashes], argparse.Namespace(after_dashes=words[dashes + 1 :]))
    if sys.platform == "win32":  # whose shells leave * and ? to the program
        for paths in filter(None, map(vars(arguments).get, ["paths", "source"])):
            paths[:] = [match for pattern in paths for match in expanded(pattern)]
    return arguments


def expanded(pattern: str) -> list[str]:
    """The paths that match a pattern with * and ?, or else the pattern itself. A [ is part of a name."""
    return sorted(glob.glob(pattern.replace("[", "[[]"))) or [pattern]  # noqa: PTH207 - it may be absolute


def _overview(commands: Mapping[str, Command], default: Command) -> _ArgumentParser:
    class ShowVersion(argparse.Action):
        def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
            print(PROGRAM, version())
            parser.exit()

    listing = "\n".join(f"  {name:<10}{command.summary}" for name, command in commands.items())
    parser = _ArgumentParser(
        PROGRAM,
        usage=f"{PROGRAM} [PATH]\n       {PROGRAM} COMMAND ...",
        description=default.summary,
        epilog=f"commands (each has its own --help):\n{listing}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action=ShowVersion, nargs=0, help="show the version and exit")
    return parser


def _drop_unwritable_output() -> None:
    """Discard output that cannot be written, or Python would report the fault again when it exits."""
    try:
        if sys.stdout is not None:
            sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
