"""`render`: a picture of a dungeon, made without a display."""

import argparse
import os
import re
import sys
from pathlib import Path

from dungeon_studio.core.commands.console import FINE, CommandError, shown_progress
from dungeon_studio.core.commands.files import add_input_argument, read_input, write_output
from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.search.analysis import analyse
from dungeon_studio.core.translation import tr_count
from dungeon_studio.gui.shell.preflight import require_qt

SUFFIXES = (".png", ".svg", ".gif")
SIDES = range(200, 4097)


def configure(parser: argparse.ArgumentParser) -> None:
    add_input_argument(parser)
    parser.add_argument("-o", "--output", required=True, metavar="OUT", help="a .png, .svg or .gif file")
    parser.add_argument("--dungeon", type=int, default=1, metavar="N", help="which one, from 1 (default: 1)")
    parser.add_argument("--view", choices=("sheet", "stack"), default="sheet", help="(default: sheet)")
    parser.add_argument("--theme", choices=("light", "dark"), default="light", help="(default: light)")
    parser.add_argument(
        "--pixels", type=_pixels, metavar="WxH", help="(default: 1920x1080; 960x540 for a GIF)"
    )
    shown = parser.add_mutually_exclusive_group()
    shown.add_argument("--no-solution", action="store_true", help="draw the dungeon alone")
    shown.add_argument("--distances", action="store_true", help="colour each cell by its minutes from S")


def run(arguments: argparse.Namespace) -> int:
    suffix = Path(arguments.output).suffix.lower()
    if suffix not in SUFFIXES:
        raise CommandError(f"{arguments.output}: the name must end in .png, .svg or .gif")
    if suffix == ".gif" and arguments.no_solution:
        raise CommandError("a GIF shows the search, so it cannot be made with --no-solution")
    dungeon = _chosen_dungeon(arguments.file, arguments.dungeon, finished=not arguments.no_solution)
    require_qt(window=False)
    if sys.platform.startswith("linux"):  # elsewhere there is always a desktop, and only it has the fonts
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    from PySide6.QtGui import QGuiApplication

    from dungeon_studio.gui.drawing.export.picture import ENCODERS, FILM_SIZE, STILL_SIZE, Picture
    from dungeon_studio.gui.drawing.theme import THEMES
    from dungeon_studio.gui.state.scene import Display, Scene

    _ = QGuiApplication.instance() or QGuiApplication(["dungeon-studio"])
    with shown_progress("Solving") as progress:
        analysis = None if arguments.no_solution else analyse(dungeon, progress)
    level = dungeon.start[0] if dungeon.start else 0
    scene = Scene(dungeon, level, analysis, display=Display(distances=arguments.distances))
    size = arguments.pixels or (FILM_SIZE if suffix == ".gif" else STILL_SIZE)
    with shown_progress("Drawing") as progress:
        picture = ENCODERS[suffix](Picture(scene, THEMES[arguments.theme], arguments.view, size), progress)
    write_output(arguments.output, [picture])
    return FINE


def _chosen_dungeon(file: str | None, number: int, finished: bool) -> Dungeon:
    name, reading = read_input(file)
    if not 1 <= number <= len(reading.dungeons):
        count = tr_count("{count} dungeon", "{count} dungeons", len(reading.dungeons))
        raise CommandError(f"{name}: there is no dungeon {number}; it has {count}")
    dungeon, line = reading.dungeons[number - 1], reading.header_lines[number - 1]
    if finished and dungeon.missing:
        raise CommandError(f"{name}:{line}:1: dungeon {number} has {dungeon.missing}; try --no-solution")
    return dungeon


def _pixels(word: str) -> tuple[int, int]:
    match = re.fullmatch(r"(\d{1,5})[x×](\d{1,5})", word)
    if not match or not all(int(side) in SIDES for side in match.groups()):
        raise argparse.ArgumentTypeError(
            f"expected two sides from {SIDES[0]} to {SIDES[-1]}, as in 1280x720, found {word!r}"
        )
    return int(match[1]), int(match[2])
