"""Turns presses, moves and releases over cells into edits."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QObject, Signal

from dungeon_studio.core.dungeon import Cell, Dungeon, inside
from dungeon_studio.core.editing import footprints
from dungeon_studio.core.editing.cells import Marker, marker_at, paint, place
from dungeon_studio.core.editing.footprints import Brush, Patch, covered
from dungeon_studio.core.plane import Plane
from dungeon_studio.core.progress import Cancelled, Progress
from dungeon_studio.core.translation import tr
from dungeon_studio.gui.state import gestures
from dungeon_studio.gui.state.busy import Busy
from dungeon_studio.gui.state.chosen import ChosenRows
from dungeon_studio.gui.state.cursor import Cursor
from dungeon_studio.gui.state.document import Document
from dungeon_studio.gui.state.edit_limits import Editing
from dungeon_studio.gui.state.gestures import Gesture
from dungeon_studio.gui.state.history import Dungeons
from dungeon_studio.gui.state.jobs import Wait
from dungeon_studio.gui.state.mode import Mode
from dungeon_studio.gui.state.options import Option, Options
from dungeon_studio.gui.state.selection import Selection
from dungeon_studio.gui.state.tools import BRUSH, SELECT

# The most cells that a fill can search between two frames, and within a tenth of a second.
MAX_CELLS_TO_FILL_ON_HOVER, MAX_CELLS_TO_FILL_AT_ONCE = 5_000, 60_000


class Editor(QObject):
    """Tracks the cell under the pointer, and runs each drag (a `Gesture`) with the chosen tool."""

    pointer_moved = Signal()
    gesture_began = Signal()
    gesture_paused = Signal()
    """Emitted when a key changes the level in mid-drag while the levels are shown side by side.

    The drag then draws nothing until the mouse has been moved to the same cell of the new level.
    """
    gesture_ended = Signal()
    mode_changed = Signal()
    footprint_changed = Signal()
    """Emitted when the tool, its options or the chosen levels change what a click would do."""

    def __init__(
        self,
        document: Document,
        options: Options,
        levels: ChosenRows,
        cursor: Cursor,
        selection: Selection,
        busy: Busy,
        wait: Wait,
    ) -> None:
        super().__init__(document)
        self._document, self._options, self.selection, self._wait = document, options, selection, wait
        self.chosen_levels, self.cursor, self._busy = levels, cursor, busy
        self._modes: list[Mode] = []
        self.plane = Plane.LEVEL
        """The direction in which the view under the pointer cuts the dungeon: a level, or a side view."""
        self.gesture: Gesture | None = None
        self.pointer: Cell | None = None
        """The cell under the pointer, which may lie outside the dungeon."""
        self.pan_key = Option(False, self)
        """Whether Space is held, with which a drag pans the view."""
        self.has_panned = False
        """Whether a drag has panned since Space was pressed, so that its release is no tap."""
        self._pointer_level: int | None = None
        """The level on which the pointer draws; None while it travels to the level that a key has chosen."""
        self._last_painted: Cell | None = None
        self._pressed_on: Dungeons = ()  # the document's dungeons when the gesture began
        document.switched.connect(self._on_switched)
        document.changed.connect(self._on_document_changed)
        options.tool.changed.connect(self._on_tool_changed)
        for source in options.tool, options.material, options.brush_size, levels, self.pan_key:
            source.changed.connect(self.footprint_changed)

    @property
    def mode(self) -> Mode | None:
        """The activity, such as a presentation, that gets clicks in place of the tools; None if none."""
        return self._modes[-1] if self._modes else None

    @property
    def is_writable(self) -> bool:
        """Whether the document may be edited with the tools and the commands."""
        return not self._modes

    @property
    def allows_playback(self) -> bool:
        return self.mode is None or self.mode.allows_playback

    @property
    def hover(self) -> Cell | None:
        """The cell under the pointer, if it lies inside the dungeon."""
        dungeon = self._document.dungeon
        return self.pointer if self.pointer and dungeon and inside(self.pointer, dungeon.shape) else None

    @property
    def can_grab(self) -> bool:
        """Whether a drag from the cell under the pointer would move S, E or the selection."""
        cell = self.hover
        return cell is not None and bool(self.selection.contains(cell) or self._grabs_marker(cell))

    @property
    def _is_paused(self) -> bool:
        """Whether a freehand drag has changed level in All Levels, and waits for the pointer to get there."""
        is_freehand = self.gesture is not None and self.gesture.is_freehand
        shows_all_levels = self.plane is Plane.LEVEL and self._options.view.value == "sheet"
        return is_freehand and shows_all_levels and self._pointer_level != self._document.level

    def footprint(self) -> Patch | None:
        """The cells to preview under the pointer: those that a click with the current tool would paint.

        While a drag waits for the pointer on another level, this is the cell at which it will go on.
        """
        options, tool, cell = self._options, self._options.tool.value, self.hover
        if self._is_paused:
            return footprints.line(self._document.current, self.cursor.cell, self.cursor.cell, Brush())
        if cell is None or self.gesture or self.mode or self.pan_key.value:
            return None
        too_slow = tool.floods and self._cells_to_fill() > MAX_CELLS_TO_FILL_ON_HOVER
        if tool.footprint is None or options.marker or self.can_grab or too_slow:
            return footprints.line(self._document.current, cell, cell, Brush())
        return covered(tool.footprint, self.plane, self._document.current, cell, cell, self._brush())

    def pending_edit(self) -> Callable[[], Dungeon] | None:
        """A function, for any thread, that gives the dungeon as a click at the pointer would leave it.

        While S or E is dragged, it gives the draft. None if the click would be no edit, or is not previewed.
        """
        dungeon, options, cell = self._document.dungeon, self._options, self.hover
        if dungeon is None or cell is None:
            return None
        if self.gesture:
            return (lambda: dungeon) if self.gesture.moves_marker else None
        tool, patch = options.tool.value, self.footprint()
        if patch is None or self.can_grab or tool.footprint is None:
            return None
        if marker := options.marker:
            return partial(place, dungeon, marker, cell)
        is_previewed = not tool.floods or self._cells_to_fill() <= MAX_CELLS_TO_FILL_ON_HOVER
        return partial(paint, dungeon, patch, not options.digs) if is_previewed else None

    def press(
        self, cell: Cell, plane: Plane = Plane.LEVEL, *, erase: bool = False, straight: bool = False
    ) -> None:
        """Begin a gesture. `erase` is the right button; `straight` draws a line from the last stroke."""
        self.finish()
        dungeon = self._document.dungeon
        if dungeon is None or (self.mode and not inside(cell, dungeon.shape)):
            return
        self.gesture_began.emit()
        self.cursor.move_to(cell)
        self.plane, self.pointer, self._pressed_on = plane, None, self._document.dungeons
        self._pointer_level = self._document.level
        self.gesture = (
            self.mode.press(cell, plane)
            if self.mode
            else self._gesture_at(cell, erase=erase, straight=straight)
        )
        if self.gesture:
            self._busy.begin()
        self.move(cell, plane)

    def move(self, cell: Cell | None, plane: Plane = Plane.LEVEL) -> None:
        """Take note that the pointer is over this cell, or over none, and let the gesture follow it."""
        if self._is_paused:
            if cell == self.cursor.cell:
                self._pointer_level, self.pointer = self._document.level, None
            else:
                if self._pointer_level is not None:
                    self._pointer_level = None
                    self.gesture_paused.emit()
                return
        self._follow(cell, plane)

    def _follow(self, cell: Cell | None, plane: Plane) -> None:
        if cell and self.gesture and self.gesture.keeps_level and plane is Plane.LEVEL:
            cell = (self._document.level, *cell[1:])  # the user may have changed level since the press
        if (cell, plane) == (self.pointer, self.plane) or (self.gesture and plane is not self.plane):
            return
        self.pointer, self.plane = cell, plane
        if self.gesture and cell:
            draft = self.gesture.follow(self._document.current, cell)
            if draft is not self._document.dungeon:
                self._document.preview(draft)
                self.cursor.move_to(cell)
        self.pointer_moved.emit()

    def finish(self) -> None:
        """End the gesture, if there is one, as an undo step."""
        gesture, self.gesture = self.gesture, None
        if gesture:
            self._busy.end()
            self._last_painted = self.hover if gesture.keeps_level else None
            self._document.edit(gesture.label, self._document.current)
            gesture.on_finish()
            self.gesture_ended.emit()

    def cancel(self) -> None:
        """End the drag, if there is one, and discard its changes."""
        gesture, self.gesture = self.gesture, None
        if gesture:
            self._busy.end()
            self._document.preview(None)
            gesture.on_cancel()
            self.gesture_ended.emit()

    def go_to_level(self, level: int) -> None:
        """Show another level. A drag that is under way, unless in a side view, continues on that level."""
        self._document.go_to_level(level)
        if self.gesture and self.pointer and self.plane is Plane.LEVEL:
            cell, self.pointer = (self._document.level, *self.pointer[1:]), None
            self.cursor.move_to(cell)
            self._follow(cell, self.plane)

    def enter_mode(self, mode: Mode) -> None:
        """Turn the tools off and send clicks to an activity, such as a presentation, until `leave_mode`."""
        self.finish()
        self.selection.clear()
        self._options.keyboard_cursor.set(False)
        self._modes.append(mode)
        self._on_modes_changed()

    def leave_mode(self, mode: Mode) -> None:
        self.finish()
        self._modes.remove(mode)
        self._on_modes_changed()

    def end_modes(self, after: Mode | None = None) -> None:
        """Ask every activity (`Mode`) to end, or only those that were entered after the mode `after`.

        Raises Cancelled if the user chooses to go on with one.
        """
        for mode in reversed(self._modes[self._modes.index(after) + 1 if after else 0 :]):
            if mode in self._modes:
                mode.leave()
            if mode in self._modes:
                raise Cancelled

    def select_all(self) -> None:
        self._options.tool.set(SELECT)
        self.selection.select(self._document.level_box)

    def paste(self, piece: Dungeon, corner: Cell) -> None:
        self._options.tool.set(SELECT)
        self.selection.paste(piece, corner)

    def swap_material(self) -> None:
        self._options.material.set("open" if self._options.material.value == "wall" else "wall")

    def _gesture_at(self, cell: Cell, *, erase: bool, straight: bool) -> Gesture | None:
        dungeon, options = self._document.current, self._options
        tool = options.tool.value
        if not erase:
            if self.selection.contains(cell):
                return gestures.piece_drag(self.selection, cell)
            if options.marker:
                return gestures.marker_drag(dungeon, marker_at(dungeon, cell) or options.marker)
            if tool.footprint is None:
                return gestures.rubber_band(self.selection, self.plane, cell)
            if not straight and (marker := self._grabs_marker(cell)):
                return gestures.marker_drag(dungeon, marker)
        self.selection.clear()
        tool, wall = tool if tool.footprint else BRUSH, options.digs == erase
        if tool.floods and self._cells_to_fill() > MAX_CELLS_TO_FILL_AT_ONCE:
            self._fill_while_waiting(cell, wall=wall)
            return None
        if straight and self._last_painted and tool.footprint is footprints.line:
            index, last = self.plane.to_plane(cell)[0], self.plane.to_plane(self._last_painted)
            tool, cell = tool._replace(freehand=False), self.plane.from_plane((index, *last[1:]))
        return gestures.stroke(dungeon, self.plane, cell, tool, self._brush(), wall=wall)

    def _grabs_marker(self, cell: Cell) -> Marker | None:
        grabs = self.mode.drags_markers() if self.mode else self._options.tool.value.drags_markers
        return marker_at(self._document.current, cell) if grabs else None

    def _brush(self) -> Brush:
        levels = self.chosen_levels.rows
        return Brush(self._options.brush_size.value, self._options.filled.value, levels if levels[1:] else ())

    def _cells_to_fill(self) -> int:
        _, down, across = self.plane.to_plane(self._document.current.shape)
        return down * across * (len(self.chosen_levels.rows) if self.plane is Plane.LEVEL else 1)

    def _fill_while_waiting(self, cell: Cell, *, wall: bool) -> None:
        dungeon, plane, brush = self._document.current, self.plane, self._brush()

        def flood(progress: Progress) -> Patch | None:
            return covered(partial(footprints.flood, progress=progress), plane, dungeon, cell, cell, brush)

        with suppress(Cancelled):
            self._document.edit(tr("Fill"), paint(dungeon, self._wait(tr("Filling…"), flood), wall))

    def _on_modes_changed(self) -> None:
        self._document.editing = min((mode.editing for mode in self._modes), default=Editing.EVERYTHING)
        self.mode_changed.emit()

    def _on_switched(self) -> None:
        self._last_painted = None
        self._abandon_gesture()

    def _on_document_changed(self) -> None:
        if self._document.dungeons is not self._pressed_on:
            self._abandon_gesture()

    def _abandon_gesture(self) -> None:
        """End a gesture whose dungeon was replaced, since its next move would bring the old one back."""
        gesture, self.gesture, self._pressed_on = self.gesture, None, ()
        if gesture:
            self._busy.end()
            self.gesture_ended.emit()

    def _on_tool_changed(self) -> None:
        if self._options.tool.value.footprint:
            self.selection.clear()
