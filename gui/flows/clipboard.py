"""Copying and pasting in the text pane, the selection, and the lists of levels and dungeons."""

import json
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QPlainTextEdit

from dungeon_studio.core.dungeon import Cell, Shape
from dungeon_studio.core.limits import size_text
from dungeon_studio.core.progress import Cancelled
from dungeon_studio.core.text.decoding import decode
from dungeon_studio.core.text.errors import FormatError
from dungeon_studio.core.text.fragments import is_bare_dungeon, is_rows, read_rows, rows_text
from dungeon_studio.core.translation import tr
from dungeon_studio.gui.flows.dungeon_commands import DungeonCommands
from dungeon_studio.gui.flows.import_export import ImportExport
from dungeon_studio.gui.flows.level_commands import LevelCommands
from dungeon_studio.gui.flows.user_interface import UserInterface
from dungeon_studio.gui.state.document import Document
from dungeon_studio.gui.state.edit_error import EditError
from dungeon_studio.gui.state.editor import Editor
from dungeon_studio.gui.state.selection import Selection
from dungeon_studio.gui.views.lists.dungeons import DungeonList
from dungeon_studio.gui.views.lists.levels import LevelList

ORIGIN_TYPE = "application/x-dungeon-studio-origin"
"""The clipboard format that marks rows as our own. It holds `CopiedCells.origin` as JSON."""


class CopiedCells(NamedTuple):
    """Cells to put on the clipboard."""

    text: str
    shape: Shape
    origin: Cell | None
    """The corner from which the cells were copied; None for whole levels, which paste as new levels."""


@dataclass
class Clipboard:
    """The commands Copy, Cut, Delete, Paste and Select All, which act on whatever has focus."""

    document: Document
    selection: Selection
    editor: Editor
    commands: DungeonCommands
    level_commands: LevelCommands
    import_export: ImportExport
    ui: UserInterface
    handlers: list[Callable[[str], bool]] = field(default_factory=list)
    """Functions by which features may handle pasted text, such as source code.

    Each returns True if it did.
    """

    def copy(self) -> None:
        if box := self._text_box():
            box.copy()
        elif (cells := self._cells()) is None:
            self.import_export.copy_dungeons(self.commands.chosen_dungeons())
        else:
            self._put(cells.text, cells, tr("Copied {size} cells", size=size_text(cells.shape)))

    def cut(self) -> None:
        if box := self._text_box():
            box.cut()
            return
        cells = self._cells()
        text = cells.text if cells else self.import_export.text_of(self.commands.chosen_dungeons())
        self.delete()  # first, since it may be refused or cancelled
        self._put(text, cells, tr("Cut to the clipboard"))

    def delete(self) -> None:
        if box := self._text_box():
            box.textCursor().deleteChar()
        elif self.selection.box:
            self.selection.delete()
        elif isinstance(self.ui.window.focusWidget(), LevelList):
            self.level_commands.delete()
        elif isinstance(self.ui.window.focusWidget(), DungeonList):
            self.commands.delete()
        else:
            self.ui.status(tr("First select some cells, or click a level or a dungeon"))
            raise Cancelled

    def paste(self, dropped: str | None = None) -> None:
        """Paste text: our own cells as they were, rows without both S and E as a stamp, and else dungeons."""
        self.document.require_editable()
        clipboard = QGuiApplication.clipboard()
        text = clipboard.text() if dropped is None else dropped
        if not text or text.isspace():
            raise EditError(tr("The clipboard holds no text."))
        if dropped is None and (box := self._text_box()):
            box.paste()
        elif dropped is None and (origin := clipboard.mimeData().data(ORIGIN_TYPE).data()):
            corner = json.loads(bytes(origin))
            self._paste_rows(text, corner and tuple(corner))
        elif any(handle(text) for handle in self.handlers):
            return
        elif self.ui.wait(
            tr("Pasting…"), lambda _: is_rows(plain := decode(text)) and not is_bare_dungeon(plain)
        ):
            self._paste_rows(text, self.editor.hover or (0, 0, 0))
        else:
            self.import_export.import_text(text)

    def select_all(self) -> None:
        if box := self._text_box():
            box.selectAll()
        elif isinstance(self.ui.window.focusWidget(), DungeonList):
            self.selection.clear()  # or Copy and Delete would act on its cells
            self.commands.dungeons.choose(range(len(self.document.dungeons)))
        elif isinstance(self.ui.window.focusWidget(), LevelList):
            self.selection.clear()
            self.editor.chosen_levels.choose(range(len(self.document.current.levels)))
        else:
            self.editor.select_all()

    def _text_box(self) -> QPlainTextEdit | None:
        """The editable text box that has focus, if any, to which the Edit menu's commands are passed on."""
        focused = self.ui.window.focusWidget()
        return focused if isinstance(focused, QPlainTextEdit) and not focused.isReadOnly() else None

    def _cells(self) -> CopiedCells | None:
        """The cells to copy: the selection, or the chosen levels if their list has focus; else None."""
        origin: Cell | None = None
        if self.selection.box:
            piece, _, origin = self.selection.lift()
        elif isinstance(self.ui.window.focusWidget(), LevelList):
            piece = self.level_commands.chosen_levels()
        else:
            return None
        return CopiedCells(self.ui.wait(tr("Copying…"), lambda _: rows_text(piece)), piece.shape, origin)

    def _put(self, text: str, cells: CopiedCells | None, done: str) -> None:
        data = QMimeData()
        data.setText(text)
        if cells:
            data.setData(ORIGIN_TYPE, json.dumps(cells.origin).encode())
        QGuiApplication.clipboard().setMimeData(data)
        self.ui.status(done)

    def _paste_rows(self, text: str, origin: Cell | None) -> None:
        try:
            piece = self.ui.wait(tr("Pasting…"), lambda _: read_rows(text))
        except FormatError as error:
            self.ui.fail(tr("Cannot paste these rows"), str(error))
        if self.document.dungeon is None:
            self.document.append(tr("Paste"), [piece])
        elif origin is None:
            self.level_commands.paste(piece)
        else:
            self.editor.paste(piece, origin)
