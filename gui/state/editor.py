"""Turns presses, moves and releases over cells into edits."""

from contextlib import suppress
from functools import partial

from PySide6.QtCore import QObject, Signal

from dungeon_studio.core.dungeon import Cell, Dungeon, inside
from dungeon_studio.core.editing import footprints
from dungeon_studio.core.editing.cells import Marker, marker_at, paint
from dungeon_studio.core.editing.footprints import Brush, Patch
from dungeon_studio.core.progress import Cancelled
from dungeon_studio.core.translation import tr
from dungeon_studio.gui.state import gestures
from dungeon_studio.gui.state.document import Document
from dungeon_studio.gui.state.gestures import Gesture
from dungeon_studio.gui.state.jobs import Wait
from dungeon_studio.gui.state.options import Options
from dungeon_studio.gui.state.selection import Selection
from dungeon_studio.gui.state.tools import BRUSH, SELECT

# The most cells that a fill can search between two frames, and within a tenth of a second.
FILL_SHOWN_ON_HOVER, FILL_WITHOUT_WAITING = 5_000, 60_000


class Editor(QObject):
    pointer_moved = Signal()
    gesture_began = Signal()
    gesture_ended = Signal()

    def __init__(self, document: Document, options: Options, selection: Selection, wait: Wait) -> None:
        super().__init__(document)
        self._document, self._options, self._selection, self._wait = document, options, selection, wait
        self.gesture: Gesture | None = None
        self.pointer: Cell | None = None
        """The cell under the pointer, which may lie outside the dungeon."""
        self._last_painted: Cell | None = None
        document.switched.connect(self._forget_last_stroke)
        options.tool.changed.connect(self._follow_tool)

    @property
    def hover(self) -> Cell | None:
        """The cell under the pointer, if it lies inside the dungeon."""
        dungeon = self._document.dungeon
        return self.pointer if self.pointer and dungeon and inside(self.pointer, dungeon.shape) else None

    @property
    def can_grab(self) -> bool:
        """Whether a drag from here would move a marker or the selection."""
        cell = self.hover
        return cell is not None and bool(self._grabs_piece(cell) or self._grabs_marker(cell))

    def footprint(self) -> Patch | None:
        """The cells that a click would cover."""
        options, tool, cell = self._options, self._options.tool.value, self.hover
        if cell is None or self.gesture or options.presenting.value:
            return None
        too_slow = tool.floods and self._cells_to_fill() > FILL_SHOWN_ON_HOVER
        if tool.footprint is None or options.marker or self.can_grab or too_slow:
            return footprints.line(self._document.current, cell, cell, Brush())
        return tool.footprint(self._document.current, cell, cell, options.brush)

    def press(self, cell: Cell, erase: bool = False, straight: bool = False) -> None:
        """Begin a gesture. `erase` is the right button; `straight` draws a line from the last stroke."""
        self.finish()
        if self._options.presenting.value or self._document.dungeon is None:
            return
        self.gesture_began.emit()
        self._document.go(level=cell[0])
        self.gesture = self._gesture_at(cell, erase, straight)
        self.pointer = None
        self.move(cell)

    def move(self, cell: Cell | None) -> None:
        if cell == self.pointer:
            return
        self.pointer = cell
        if self.gesture and cell:
            draft = self.gesture.follow(self._document.current, cell)
            if draft is not self._document.dungeon:
                self._document.preview(draft)
                self._document.go(level=cell[0])
        self.pointer_moved.emit()

    def finish(self) -> None:
        """End the gesture, if there is one, as an undo step."""
        gesture, self.gesture = self.gesture, None
        if gesture:
            self._last_painted = self.hover if gesture.level is not None else None
            self._document.edit(gesture.label, self._document.current)
            self.gesture_ended.emit()

    def cancel(self) -> None:
        gesture, self.gesture = self.gesture, None
        if gesture:
            self._document.preview(None)
            gesture.cancel()
            self.gesture_ended.emit()

    def go_to_level(self, level: int) -> None:
        """Show another level. A marker in mid-drag comes along; any other gesture ends."""
        if self.gesture and self.gesture.level is not None:
            self.finish()
        self._document.go(level=level)
        if self.pointer and self.gesture:
            self.move((self._document.level, *self.pointer[1:]))

    def select_all(self) -> None:
        self._options.tool.set(SELECT)
        self._selection.select(self._document.level_box)

    def paste(self, piece: Dungeon, corner: Cell) -> None:
        self._options.tool.set(SELECT)
        self._selection.paste(piece, corner)

    def swap_material(self) -> None:
        self._options.material.set("open" if self._options.material.value == "wall" else "wall")

    def _gesture_at(self, cell: Cell, erase: bool, straight: bool) -> Gesture | None:
        dungeon, options = self._document.current, self._options
        tool = options.tool.value
        if not erase:
            if self._grabs_piece(cell):
                return gestures.piece_drag(self._selection, cell)
            if options.marker:
                return gestures.marker_drag(dungeon, marker_at(dungeon, cell) or options.marker)
            if tool.footprint is None:
                return gestures.rubber_band(self._selection, cell)
            if not straight and (marker := self._grabs_marker(cell)):
                return gestures.marker_drag(dungeon, marker)
        self._selection.clear()
        tool, wall = tool if tool.footprint else BRUSH, options.digs == erase
        if tool.floods and self._cells_to_fill() > FILL_WITHOUT_WAITING:
            flood = partial(footprints.flood, dungeon, cell, cell, options.brush)
            with suppress(Cancelled):
                self._document.edit(tr("Fill"), paint(dungeon, self._wait(tr("Filling…"), flood), wall))
            return None
        if straight and self._last_painted and tool.footprint is footprints.line:
            tool, cell = tool._replace(freehand=False), (cell[0], *self._last_painted[1:])
        return gestures.stroke(dungeon, cell, tool, options.brush, wall)

    def _grabs_piece(self, cell: Cell) -> bool:
        return self._selection.box is not None and self._selection.box.contains(cell)

    def _grabs_marker(self, cell: Cell) -> Marker | None:
        grabs = self._options.tool.value.drags_markers or self._options.marker
        return marker_at(self._document.current, cell) if grabs else None

    def _cells_to_fill(self) -> int:
        dungeon = self._document.current
        return dungeon.size if self._options.all_levels.value else dungeon.levels[0].size

    def _forget_last_stroke(self) -> None:
        self._last_painted = None

    def _follow_tool(self) -> None:
        tool = self._options.tool.value
        if tool.footprint:
            self._selection.clear()
        if not tool.drags_markers and self._options.marker:
            self._options.material.set("wall")  # whoever picks such a tool has finished placing markers
