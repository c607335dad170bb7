"""The `render` command, which makes a picture, a worksheet or a slide deck without a display."""

import argparse
import locale
import os
import re
import sys
from pathlib import Path

from dungeon_studio.core.commands.console import FINE, CommandError, escaped, shown_progress
from dungeon_studio.core.commands.files import add_input_argument, read_to_rewrite, write_output
from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.search.analysis import analyse
from dungeon_studio.core.translation import tr_count
from dungeon_studio.gui.state.scene import Display, Scene
from dungeon_studio.gui.window.preflight import require_qt

SUFFIXES = (".png", ".svg", ".gif", ".pdf", ".html")
PAGED = (".pdf", ".html")
SIDES = range(200, 4097)
ALL = "all"


def configure(parser: argparse.ArgumentParser) -> None:
    add_input_argument(parser)
    parser.add_argument(
        "-o", "--output", required=True, metavar="OUT", help="a .png, .svg, .gif, .pdf or .html file"
    )
    parser.add_argument(
        "--dungeon",
        type=_number,
        default=1,
        metavar="N",
        help="which one, from 1, or for PDF and HTML all (default: 1)",
    )
    parser.add_argument("--steps", action="store_true", help="a page for each minute, as PDF or HTML")
    parser.add_argument("--view", choices=("sheet", "stack"), default="sheet", help="(default: sheet)")
    parser.add_argument("--theme", choices=("light", "dark"), default="light", help="(default: light)")
    parser.add_argument(
        "--pixels", type=_pixels, metavar="WxH", help="(default: 1920x1080; 960x540 for a GIF)"
    )
    shown = parser.add_mutually_exclusive_group()
    shown.add_argument(
        "--no-solution",
        action="store_true",
        help="draw the dungeon alone; in a PDF, as a worksheet",
    )
    shown.add_argument("--distances", action="store_true", help="colour each cell by its minutes from S")


def run(arguments: argparse.Namespace) -> int:
    suffix = Path(arguments.output).suffix.lower()
    if conflict := _conflict(arguments, suffix):
        raise CommandError(conflict)
    dungeons = _chosen_dungeons(
        arguments.file, arguments.output, arguments.dungeon, finished=not arguments.no_solution
    )
    require_qt(window=False)
    if sys.platform.startswith("linux"):  # elsewhere there is always a desktop, and only it has the fonts
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    from PySide6.QtGui import QGuiApplication

    _ = QGuiApplication.instance() or QGuiApplication(["dungeon-studio"])
    if sys.platform != "win32":  # Qt has just put the C library's errors into the system's language
        locale.setlocale(locale.LC_MESSAGES, "C")
    if suffix in PAGED:
        content = _pages(arguments, dungeons, suffix)
    else:
        content = _picture(arguments, dungeons[arguments.dungeon], suffix)
    write_output(arguments.output, [content])
    return FINE


def _conflict(arguments: argparse.Namespace, suffix: str) -> str | None:
    """The error message if the options do not suit each other or the output's suffix; else None."""
    if suffix not in SUFFIXES:
        return f"{escaped(arguments.output)}: the name must end in .png, .svg, .gif, .pdf or .html"
    if suffix not in PAGED:
        if arguments.steps or arguments.dungeon == ALL:
            option = "--steps" if arguments.steps else "--dungeon all"
            return f"{option} needs pages, so the name must end in .pdf or .html"
        if suffix == ".gif" and arguments.no_solution:
            return "a GIF shows the search, so it cannot be made with --no-solution"
    elif suffix == ".html" and not arguments.steps:
        return "a web page shows the steps of the search, so it needs --steps"
    elif arguments.pixels:
        return "a page has the size of its paper or screen, so it cannot be made with --pixels"
    elif arguments.steps and arguments.no_solution:
        return "--steps shows the search, so it cannot be used with --no-solution"
    elif not arguments.steps and (arguments.view, arguments.theme) != ("sheet", "light"):
        return "a worksheet is flat and white; in a PDF, --view stack and --theme dark need --steps"
    return None


def _picture(arguments: argparse.Namespace, dungeon: Dungeon, suffix: str) -> bytes:
    from dungeon_studio.gui.drawing.theme import THEMES
    from dungeon_studio.gui.features.export.picture import ENCODERS, GIF_SIZE, STILL_SIZE, Picture

    with shown_progress("Solving") as progress:
        analysis = None if arguments.no_solution else analyse(dungeon, progress)
    level = dungeon.start[0] if dungeon.start else 0
    scene = Scene(dungeon, level, analysis, display=Display(distances=arguments.distances))
    size = arguments.pixels or (GIF_SIZE if suffix == ".gif" else STILL_SIZE)
    with shown_progress("Drawing") as progress:
        return ENCODERS[suffix](Picture(scene, THEMES[arguments.theme], arguments.view, size), progress)


def _pages(arguments: argparse.Namespace, dungeons: dict[int, Dungeon], suffix: str) -> bytes:
    from dungeon_studio.gui.drawing.theme import THEMES
    from dungeon_studio.gui.features.export.deck import DeckStyle, deck
    from dungeon_studio.gui.features.export.handout import WEB, HandoutError, local_paper, pdf
    from dungeon_studio.gui.features.export.web_page import web_page
    from dungeon_studio.gui.features.export.worksheet import worksheet

    display, paper = Display(distances=arguments.distances), WEB if suffix == ".html" else local_paper()
    try:
        with shown_progress("Solving") as progress:
            if arguments.steps:
                style = DeckStyle(theme=THEMES[arguments.theme], view=arguments.view)
                handout = deck(dungeons, paper, display, style, progress)
            else:
                handout = worksheet(dungeons, paper, display, progress, is_key=not arguments.no_solution)
    except HandoutError as error:
        raise CommandError(f"{escaped(arguments.output)}: {error}") from error
    with shown_progress("Drawing") as progress:
        return (web_page if suffix == ".html" else pdf)(handout, progress)


def _chosen_dungeons(
    file: str | None, output: str, choice: int | str, *, finished: bool
) -> dict[int, Dungeon]:
    """Read the file, and return the dungeons that --dungeon selects, keyed by their numbers.

    Raises CommandError if there is none or, with `finished`, if one lacks S or E.
    """
    name, reading = read_to_rewrite(file, output)
    chosen = {number: each for number, each in enumerate(reading.dungeons, 1) if choice in (number, ALL)}
    if not chosen:
        count = tr_count("{count} dungeon", "{count} dungeons", len(reading.dungeons))
        raise CommandError(f"{name}: there is no dungeon {1 if choice == ALL else choice}; it has {count}")
    for number, dungeon in chosen.items():
        if finished and dungeon.missing:
            line = reading.header_lines[number - 1]
            raise CommandError(f"{name}:{line}:1: dungeon {number} has {dungeon.missing}; try --no-solution")
    return chosen


def _number(word: str) -> int | str:
    try:
        return ALL if word == ALL else int(word)
    except ValueError:
        raise argparse.ArgumentTypeError(f"expected a number or all, found {word!r}") from None


def _pixels(word: str) -> tuple[int, int]:
    match = re.fullmatch(r"(\d{1,5})[x×](\d{1,5})", word)
    if not match or not all(int(side) in SIDES for side in match.groups()):
        raise argparse.ArgumentTypeError(
            f"expected two sides from {SIDES[0]} to {SIDES[-1]}, as in 1280x720, found {word!r}"
        )
    return int(match[1]), int(match[2])
