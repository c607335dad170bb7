"""The feature that exports and prints pictures, worksheets, and slide decks of the search."""

from dungeon_studio.core.commands.dispatch import Command

RENDER = Command(f"{__name__}.render_command", "draw a dungeon as PNG, SVG, GIF, PDF or a web page")
