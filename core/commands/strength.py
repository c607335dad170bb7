"""The `strength` command: lists which of the known mistakes in solutions some test data would catch."""

import argparse
import json

from dungeon_studio.core.commands.console import FAULT_FOUND, FINE, emit, shown_progress, tell
from dungeon_studio.core.commands.files import read_dungeons
from dungeon_studio.core.mistakes.search import MAX_SIMULATED_CELLS
from dungeon_studio.core.mistakes.strength import Location, strength


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "paths", nargs="*", metavar="PATH", help="judge files, folders or zips (default: standard input)"
    )
    parser.add_argument("--json", action="store_true", help='print a list of {"mistake", "caught_by"}')


def run(arguments: argparse.Namespace) -> int:
    files = [file for path in arguments.paths or ["-"] for file in read_dungeons(path)]
    for file in files:
        if any(dungeon.size > MAX_SIMULATED_CELLS for dungeon in file.dungeons):
            tell(f"{file.name}: note: dungeons of more than {MAX_SIMULATED_CELLS:,} cells are passed over")
    with shown_progress("Trying mistakes") as progress:
        caught = strength([file.dungeons for file in files], progress)

    def as_json(place: Location | None) -> dict[str, object] | None:
        return place and {"file": files[place.file].name, "dungeon": place.dungeon + 1}

    def as_text(place: Location | None) -> str:
        if place is None:
            return "slips through"
        return f"dungeon {place.dungeon + 1}" + (f" of {files[place.file].name}" if len(files) > 1 else "")

    exposed = sum(place is not None for place in caught.values())
    if arguments.json:
        lines = [
            json.dumps([{"mistake": each.name, "caught_by": as_json(at)} for each, at in caught.items()])
        ]
    else:
        width = max(len(each.title) for each in caught)
        slips_first = sorted(caught, key=lambda each: caught[each] is not None)
        lines = [f"{each.title:<{width}}  {as_text(caught[each])}" for each in slips_first]
        share = "all" if exposed == len(caught) else f"{exposed} of"
        lines.append(f"The data exposes {share} {len(caught)} known mistakes.")
    emit(f"{line}\n".encode(errors="backslashreplace") for line in lines)
    return FINE if exposed == len(caught) else FAULT_FOUND
