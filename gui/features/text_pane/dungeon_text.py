"""Turns the current dungeon into the text pane's text, and typed text into edits of the document."""

from bisect import bisect
from functools import lru_cache

from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.text.errors import FormatError
from dungeon_studio.core.text.grids import Grid, find_grid
from dungeon_studio.core.text.notes import LOSSES, Leniency
from dungeon_studio.core.text.reader import Reading, loads, read
from dungeon_studio.core.text.writer import dumps
from dungeon_studio.core.translation import tr
from dungeon_studio.gui.state.document import Document
from dungeon_studio.gui.state.edit_error import EditError
from dungeon_studio.gui.state.signals import connect_all

MAX_TEXT_CELLS, MAX_TEXT_ROWS = 64_000, 2_000
"""The limits above which a dungeon is not shown as text. The rows are those of all levels together."""


class DungeonText:
    """The text pane's text: what the user typed while that is not valid, or else the current dungeon's."""

    def __init__(self, document: Document) -> None:
        self._document = document
        self._dungeon: Dungeon | None = None
        self._text = ""  # of `_dungeon`, in the layout in which it was typed
        self.is_typing = False
        """Whether the latest undo step came from typing, so that the next keystroke is merged into it."""
        connect_all([document.changed, document.switched], self.end_run)

    @property
    def text(self) -> str | None:
        """The text to show; None if there is no dungeon, or it is too large."""
        dungeon = self._document.dungeon
        if faulty := self._document.faulty_text:
            return faulty.text
        if (
            dungeon is None
            or dungeon.size > MAX_TEXT_CELLS
            or dungeon.size // dungeon.shape[2] > MAX_TEXT_ROWS
        ):
            return None
        if dungeon != self._dungeon:
            self._dungeon, self._text = dungeon, dumps([dungeon])
        return self._text

    @property
    def fault(self) -> FormatError | None:
        if (faulty := self._document.faulty_text) is None:
            return None
        found = _parse(faulty.text, may_skip=self._is_from_outside)
        return found if isinstance(found, FormatError) else FormatError(1, 1, tr("the file is full"))

    @property
    def foreign_grid(self) -> Grid | None:
        """The maze in other symbols that was opened or pasted, if that is why the text is not valid."""
        faulty = self._document.faulty_text
        return _find_grid(faulty.text) if faulty and self._is_from_outside else None

    def enter_translated(self, text: str) -> None:
        """Put the judge text of `foreign_grid` in its place. Its file is then not saved over unasked."""
        self._document.enter_text(loads(text), extends_step=False, skips=True)

    @property
    def _is_from_outside(self) -> bool:
        """Whether the text came from a file or a paste, and so may have words that are none of the user's."""
        faulty = self._document.faulty_text
        return faulty is not None and faulty.dungeon == len(self._document.dungeons)

    def enter(self, text: str, caret_line: int) -> None:
        """Put the whole text, as it is after a keystroke, into the document."""
        document, found = self._document, _parse(text, may_skip=self._is_from_outside)
        if isinstance(found, FormatError):
            self.is_typing = document.enter_text(text, self.is_typing)
            return
        if len(found.dungeons) == 1 and not found.loses_text:
            self._dungeon, self._text = found.dungeons[0], text
        is_whole_file = document.is_only_text
        try:
            self.is_typing = document.enter_text(found.dungeons, self.is_typing, skips=found.loses_text)
        except EditError:
            self.is_typing = document.enter_text(text, self.is_typing)
        if is_whole_file:  # show the dungeon that was mended
            document.go_to_dungeon(bisect(found.header_lines, caret_line) - 1)

    def end_run(self) -> None:
        self.is_typing = False


_find_grid = lru_cache(maxsize=1)(find_grid)


@lru_cache(maxsize=1)
def _parse(text: str, *, may_skip: bool) -> Reading | FormatError:
    """Parse typed text, and return the result or the error.

    Unless `may_skip`, text that the reader would skip is an error, since it would be lost. Dungeons after
    0 0 0 always are.
    """
    nothing = FormatError(1, 1, tr("expected a dungeon, which begins with its levels, rows and columns"))
    if not text.strip():
        return nothing
    try:
        reading = read(text, name_dungeon=False)  # its number in this text is not that in the file
    except FormatError as error:
        return error
    losses = {Leniency.UNREAD_DUNGEONS} if may_skip else LOSSES
    if skipped := next((note for note in reading.notes if note.kind in losses), None):
        return FormatError(skipped.line, 1, tr("this text belongs to no dungeon"))
    return reading if reading.dungeons else nothing
