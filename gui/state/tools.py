"""The table of tools. The menu, the toolbar, the status bar and the list of actions follow from it."""

from typing import Literal, NamedTuple

from dungeon_studio.core.editing import footprints
from dungeon_studio.core.editing.footprints import Footprint
from dungeon_studio.core.translation import tr_later

Material = Literal["wall", "open", "start", "exit"]


class Tool(NamedTuple):
    """A way of drawing or selecting with the pointer."""

    name: str
    """The name of the tool's action, and of its icon in resources/icons."""
    text: str
    """The tool's name in the menu, with & before the mnemonic."""
    key: str
    hint: str
    footprint: Footprint | None
    """The function that gives the cells that a drag covers; None for a tool that selects."""
    freehand: bool = False
    """Whether the tool paints wherever the pointer has been, and not one shape from the press to it."""
    floods: bool = False
    """Whether the tool is a flood fill, which has to search for its region and so may be slow."""
    materials: tuple[Material, ...] = ("wall", "open")
    """The materials that can be chosen together with the tool."""
    drags_markers: bool = True
    """Whether a drag that begins on S or E moves that marker."""


# fmt: off
BRUSH = Tool("tool_brush", tr_later("&Brush"), "B",
             tr_later("Drag to paint. Shift+click draws a line."),
             footprints.line, freehand=True, materials=("wall", "open", "start", "exit"))
DIG = Tool("tool_dig", tr_later("&Dig"), "D",
           tr_later("Drag to dig a corridor, and turn the wheel to go on in another level."),
           footprints.line, freehand=True, materials=("open",), drags_markers=False)
SELECT = Tool("tool_select", tr_later("Sele&ct"), "M",
              tr_later("Drag to select cells, and drag a selection to move it."), None, drags_markers=False)
TOOLS = (
    BRUSH,
    DIG,
    Tool("tool_line", tr_later("&Line"), "L", tr_later("Drag from one end of the line to the other."),
         footprints.line),
    Tool("tool_rectangle", tr_later("&Rectangle"), "R", tr_later("Drag from corner to corner."),
         footprints.rectangle),
    Tool("tool_fill", tr_later("&Fill"), "F", tr_later("Click a region to fill it."),
         footprints.flood, floods=True),
    SELECT,
)
# fmt: on
