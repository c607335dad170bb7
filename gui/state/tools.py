"""The table of tools. The menu, the toolbar, the status bar and the sheet of keys follow from it."""

from typing import NamedTuple

from dungeon_studio.core.editing import footprints
from dungeon_studio.core.editing.footprints import Footprint
from dungeon_studio.core.translation import tr_later


class Tool(NamedTuple):
    name: str
    """The name of its action, and of its icon in resources/icons."""
    text: str
    """Its name in the menu, with & before the mnemonic."""
    key: str
    hint: str
    footprint: Footprint | None
    """None for a tool that selects in place of painting."""
    freehand: bool = False
    """It paints along the pointer's whole way, not just from the press to where the pointer is now."""
    floods: bool = False
    """Its footprint is the region round the pointer, which takes a search to find."""
    always_opens: bool = False
    """It opens cells whatever the material."""
    can_be_filled: bool = False
    """Its shape is an outline, unless Filled Shapes is on."""
    drags_markers: bool = True
    """A drag that begins on S or E moves it."""


# fmt: off
BRUSH = Tool("tool_brush", tr_later("&Brush"), "B",
             tr_later("Drag to paint; the right button erases; Shift+click draws a line"),
             footprints.line, freehand=True)
SELECT = Tool("tool_select", tr_later("Sele&ct"), "M",
              tr_later("Drag to select; drag a selection to move it"), None, drags_markers=False)
TOOLS = (
    BRUSH,
    Tool("tool_dig", tr_later("&Dig"), "D", tr_later("Drag to dig a corridor; the right button fills it in"),
         footprints.line, freehand=True, always_opens=True, drags_markers=False),
    Tool("tool_line", tr_later("&Line"), "L", tr_later("Drag from one end of the line to the other"),
         footprints.line),
    Tool("tool_rectangle", tr_later("&Rectangle"), "R", tr_later("Drag from corner to corner"),
         footprints.rectangle, can_be_filled=True),
    Tool("tool_fill", tr_later("&Fill"), "F", tr_later("Click a region to fill it"),
         footprints.flood, floods=True),
    SELECT,
)
# fmt: on
