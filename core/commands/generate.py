"""`generate`: writes new dungeons."""

import argparse
import re
import secrets

from dungeon_studio.core.commands.console import FINE, CommandError, shown_progress, tell
from dungeon_studio.core.commands.files import write_dungeons
from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.generators.catalog import ENDS, KINDS, PITFALLS_SUMMARY, generate
from dungeon_studio.core.generators.pitfalls import pitfalls

PITFALLS = "pitfalls"
DEFAULT_SIZE = 5, 15, 15
PARAMETERS = {name: kind.parameter for name, kind in KINDS.items() if kind.parameter}


def configure(parser: argparse.ArgumentParser) -> None:
    summaries = {name: kind.summary for name, kind in KINDS.items()}
    summaries[PITFALLS] = PITFALLS_SUMMARY
    parser.formatter_class = argparse.RawDescriptionHelpFormatter
    parser.epilog = "kinds:\n" + "\n".join(f"  {name:<10}{summary}" for name, summary in summaries.items())
    parser.add_argument("kind", choices=summaries, metavar="KIND", help="one of the kinds below")
    size_help = "levels, rows and columns (default: {} {} {})".format(*DEFAULT_SIZE)
    parser.add_argument("--size", type=int, nargs=3, metavar=("L", "R", "C"), help=size_help)
    parser.add_argument("--seed", type=int, metavar="N", help="default: a new one, told on standard error")
    parser.add_argument("--count", type=int, metavar="N", help="how many dungeons (default: 1)")
    for name, parameter in PARAMETERS.items():
        purpose = f"for {name}: {parameter.label.lower()}, from 0 to 1 (default: {parameter.default:g})"
        parser.add_argument(f"--{parameter.name}", type=float, metavar="F", help=purpose)
    ends_help = "for random: far puts S and E so that the walls matter (default: corners)"
    placing = parser.add_mutually_exclusive_group()
    placing.add_argument("--ends", choices=ENDS, help=ends_help)
    kinds = ", ".join(name for name, kind in KINDS.items() if kind.takes_minutes)
    minutes_help = f"for {kinds}: different dungeons with the answer A, or spread from A to B"
    placing.add_argument("--minutes", type=_minutes, metavar="A[-B]", help=minutes_help)
    parser.add_argument("-o", "--output", metavar="OUT", help="the file to write (default: standard output)")


def run(arguments: argparse.Namespace) -> int:
    unused = [parameter.name for name, parameter in PARAMETERS.items() if name != arguments.kind]
    if arguments.kind == PITFALLS:
        unused += ["size", "seed", "count", "ends", "minutes"]
    else:
        kind = KINDS[arguments.kind]
        unused += [
            name for name, takes in [("ends", kind.takes_ends), ("minutes", kind.takes_minutes)] if not takes
        ]
    for name in unused:
        if getattr(arguments, name) is not None:
            raise CommandError(f"cannot generate: {arguments.kind} takes no --{name}")
    dungeons = pitfalls() if arguments.kind == PITFALLS else _generated(arguments)
    write_dungeons(arguments.output, dungeons)
    return FINE


def _generated(arguments: argparse.Namespace) -> list[Dungeon]:
    levels, rows, columns = arguments.size or DEFAULT_SIZE
    seed = secrets.randbelow(10**9) if arguments.seed is None else arguments.seed
    count = 1 if arguments.count is None else arguments.count
    amount = getattr(arguments, PARAMETERS[arguments.kind].name) if arguments.kind in PARAMETERS else None
    shape, ends = (levels, rows, columns), arguments.ends or ENDS[0]
    try:
        with shown_progress("Generating") as progress:
            dungeons = generate(arguments.kind, shape, seed, count, amount, progress, ends, arguments.minutes)
    except ValueError as error:
        raise CommandError(f"cannot generate: {error}") from error
    if arguments.seed is None:
        tell(f"seed {seed}")
    return dungeons


def _minutes(word: str) -> range:
    if not (ends := re.fullmatch(r"(\d{1,9})(?:[-–](\d{1,9}))?", word)):
        raise argparse.ArgumentTypeError(f"expected a number or a range, as in 12-18, found {word!r}")
    return range(int(ends[1]), int(ends[2] or ends[1]) + 1)
