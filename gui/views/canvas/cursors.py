"""The pointer's shapes over a canvas, which show the tool."""

from functools import cache
from itertools import product

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QCursor, QGuiApplication, QPainter, QPixmap

from dungeon_studio.gui.drawing.theme import LIGHT
from dungeon_studio.gui.state.editor import Editor
from dungeon_studio.gui.state.options import Options
from dungeon_studio.gui.widgets.style import ICON_SIDE, icon

SIDE, HOT_SPOT, ARM = 32, 7, 6  # pixels


def cursor_for(editor: Editor, options: Options) -> QCursor:
    if editor.pan_key.value or editor.can_grab:
        return QCursor(Qt.CursorShape.OpenHandCursor)
    if editor.mode:
        return QCursor(Qt.CursorShape.ArrowCursor)
    return tool_cursor(f"material_{options.marker}" if options.marker else options.tool.value.name)


@cache
def tool_cursor(icon_name: str) -> QCursor:
    """A cross with a tool's icon beside it. Both are dark with a white rim, to show on walls and floor."""
    scale = max(screen.devicePixelRatio() for screen in QGuiApplication.screens())
    pixmap = QPixmap(QSize(SIDE, SIDE) * scale)
    pixmap.setDevicePixelRatio(scale)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        for colour, offsets in ("white", list(product((-1, 0, 1), repeat=2))), (LIGHT.ink, [(0, 0)]):
            for x, y in offsets:
                painter.fillRect(HOT_SPOT - ARM + x, HOT_SPOT + y, 2 * ARM + 1, 1, colour)
                painter.fillRect(HOT_SPOT + x, HOT_SPOT - ARM + y, 1, 2 * ARM + 1, colour)
                icon(icon_name, LIGHT, colour).paint(painter, QRect(11 + x, 11 + y, ICON_SIDE, ICON_SIDE))
    return QCursor(pixmap, HOT_SPOT, HOT_SPOT)
