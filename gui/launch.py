"""The console script: core's commands, and the two that need Qt."""

import sys

from dungeon_studio.core.commands.dispatch import COMMANDS, Command, dispatch

WINDOW = Command(
    "dungeon_studio.gui.shell.window_command",
    "Draw and solve the 3D dungeons of Dungeon Master (POJ 2251, UVa 532).\nAlone, it opens the editor.",
)
RENDER = Command("dungeon_studio.gui.shell.render_command", "draw a dungeon as PNG, SVG or GIF")


def main() -> int:
    return dispatch(sys.argv[1:], {**COMMANDS, "render": RENDER}, WINDOW)
