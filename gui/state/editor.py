"""Turns presses, moves and releases over cells into edits."""

from contextlib import suppress

from PySide6.QtCore import QObject, Signal

from dungeon_studio.core.dungeon import Cell, inside
from dungeon_studio.core.editing import footprints
from dungeon_studio.core.editing.cells import Marker, marker_at, paint
from dungeon_studio.core.editing.footprints import Patch
from dungeon_studio.core.progress import Cancelled, Progress
from dungeon_studio.gui.state import gestures
from dungeon_studio.gui.state.document import Document
from dungeon_studio.gui.state.gestures import Gesture
from dungeon_studio.gui.state.jobs import Wait
from dungeon_studio.gui.state.options import BRUSH_SIZES, Options
from dungeon_studio.gui.state.selection import Selection

# The most cells that a fill can search between two frames, and within a tenth of a second.
FILL_SHOWN_ON_HOVER, FILL_WITHOUT_WAITING = 5_000, 60_000


class Editor(QObject):
    hovered = Signal()
    began = Signal()
    ended = Signal()
    """A gesture."""

    def __init__(self, document: Document, options: Options, selection: Selection, wait: Wait) -> None:
        super().__init__(document)
        self._document, self._options, self._selection, self._wait = document, options, selection, wait
        self.gesture: Gesture | None = None
        self.pointer: Cell | None = None
        """The cell under the pointer, which may lie outside the dungeon."""
        self._last_painted: Cell | None = None
        document.switched.connect(self._forget_last_stroke)
        self.ended.connect(self.hovered)
        options.changed.connect(self._keep_choices_sensible)

    @property
    def hover(self) -> Cell | None:
        dungeon = self._document.dungeon
        return self.pointer if self.pointer and dungeon and inside(self.pointer, dungeon.shape) else None

    @property
    def can_grab(self) -> bool:
        """Whether a drag from here would move something."""
        return self.hover is not None and bool(
            self._grabs_piece(self.hover) or self._grabs_marker(self.hover)
        )

    def footprint(self) -> Patch | None:
        """What a click would cover."""
        choices, cell = self._options.now, self.hover
        if cell is None or self.gesture or choices.presenting:
            return None
        dungeon = self._document.current
        if choices.material in ("wall", "open") and choices.tool != "select" and not self.can_grab:
            if choices.tool != "fill":
                return footprints.line(dungeon.shape, cell, cell, choices.brush_size)
            if self._cells_to_fill() <= FILL_SHOWN_ON_HOVER:
                return footprints.flood(dungeon, cell, choices.all_levels)
        return footprints.line(dungeon.shape, cell, cell, 1)

    def press(self, cell: Cell, erase: bool = False, straight: bool = False) -> None:
        """`erase` is the right button; `straight` draws a line from the end of the last stroke."""
        self.finish()
        if self._options.now.presenting or self._document.dungeon is None:
            return
        self.began.emit()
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
        self.hovered.emit()

    def finish(self) -> None:
        gesture, self.gesture = self.gesture, None
        if gesture:
            self._last_painted = self.hover if gesture.level is not None else None
            self._document.edit(gesture.label, self._document.current)
            self.ended.emit()

    def cancel(self) -> None:
        gesture, self.gesture = self.gesture, None
        if gesture:
            self._document.preview(None)
            gesture.take_back()
            self.ended.emit()

    def go_to_level(self, level: int) -> None:
        """A marker in mid-drag comes along; any other stroke ends."""
        if self.gesture and self.gesture.level is not None:
            self.finish()
        self._document.go(level=level)
        if self.pointer and self.gesture:
            self.move((self._document.level, *self.pointer[1:]))

    def swap_material(self) -> None:
        self._options.set("material", "open" if self._options.now.material == "wall" else "wall")

    def resize_brush(self, steps: int) -> None:
        index = BRUSH_SIZES.index(self._options.now.brush_size) + steps
        self._options.set("brush_size", BRUSH_SIZES[max(0, min(index, len(BRUSH_SIZES) - 1))])

    def _gesture_at(self, cell: Cell, erase: bool, straight: bool) -> Gesture | None:
        dungeon, choices = self._document.current, self._options.now
        if not erase:
            if self._grabs_piece(cell):
                return gestures.piece_drag(self._selection, cell)
            if choices.material in ("start", "exit"):
                return gestures.marker_drag(dungeon, marker_at(dungeon, cell) or choices.material)
            if choices.tool == "select":
                return gestures.marquee(self._selection, cell)
            if not straight and (marker := self._grabs_marker(cell)):
                return gestures.marker_drag(dungeon, marker)
        self._selection.select(None)
        wall = choices.digs == erase
        if choices.tool == "fill" and self._cells_to_fill() > FILL_WITHOUT_WAITING:
            self._fill_at_length(cell, wall)
            return None
        if straight and self._last_painted and choices.tool in ("brush", "dig", "line"):
            return gestures.stroke(dungeon, (cell[0], *self._last_painted[1:]), "line", wall, choices)
        return gestures.stroke(
            dungeon, cell, "brush" if choices.tool == "select" else choices.tool, wall, choices
        )

    def _grabs_piece(self, cell: Cell) -> bool:
        box = self._selection.box
        return self._options.now.tool == "select" and box is not None and box.holds(cell)

    def _grabs_marker(self, cell: Cell) -> Marker | None:
        """Not with Dig or Select: a corridor may well begin at S, and a selection at its corner."""
        choices = self._options.now
        passes_over = choices.tool in ("dig", "select") and choices.material in ("wall", "open")
        return None if passes_over else marker_at(self._document.current, cell)

    def _cells_to_fill(self) -> int:
        dungeon = self._document.current
        return dungeon.size if self._options.now.all_levels else dungeon.levels[0].size

    def _fill_at_length(self, cell: Cell, wall: bool) -> None:
        dungeon, all_levels = self._document.current, self._options.now.all_levels

        def flood(progress: Progress) -> Patch | None:
            return footprints.flood(dungeon, cell, all_levels, progress)

        with suppress(Cancelled):
            self._document.edit("Fill", paint(dungeon, self._wait("Filling…", flood), wall))

    def _forget_last_stroke(self) -> None:
        self._last_painted = None

    def _keep_choices_sensible(self, name: str) -> None:
        choices = self._options.now
        if name == "tool" and choices.tool != "select":
            self._selection.select(None)
        # Whoever picks up these two has finished placing markers.
        if name == "tool" and choices.tool in ("dig", "select") and choices.material in ("start", "exit"):
            self._options.set("material", "wall")
