"""Copy, Cut, Delete and Paste. They act on the selection, or else on the row of the list that has focus."""

from typing import NamedTuple

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from dungeon_studio.core.dungeon import Cell, Dungeon
from dungeon_studio.core.editing.pieces import piece_of
from dungeon_studio.core.limits import size_text
from dungeon_studio.core.text.fragments import has_header, read_rows, rows_text
from dungeon_studio.gui.flows.dialogs import Flow
from dungeon_studio.gui.flows.dungeon_commands import DungeonCommands
from dungeon_studio.gui.flows.import_export import ImportExport
from dungeon_studio.gui.state.document import EditError
from dungeon_studio.gui.state.workspace import Workspace
from dungeon_studio.gui.views.lists import DungeonList, LevelList


class Copied(NamedTuple):
    """What plain rows cannot say: where they came from, and where each level ends."""

    text: str
    piece: Dungeon
    origin: Cell

    def is_in(self, text: str) -> bool:
        """On its way through other programs, the text may have got other line ends."""
        return text == self.text or text.split() == self.text.split()


class Clipboard(Flow):
    _copied: Copied | None = None  # on the class, since all windows share the one clipboard

    def __init__(
        self, window: QWidget, work: Workspace, import_export: ImportExport, commands: DungeonCommands
    ) -> None:
        super().__init__(window, work)
        self._import_export, self._commands = import_export, commands

    def copy(self) -> None:
        if self.work.selection.box:
            floating = self.work.selection.lift()
            self._copy_piece(floating.piece, floating.origin)
        elif isinstance(self.window.focusWidget(), LevelList):
            self._copy_piece(piece_of(self.document.current, self.document.level_box), (0, 0, 0))
        else:
            self._import_export.copy_dungeons([self.document.current])

    def cut(self) -> None:
        if self.work.selection.box or isinstance(self.window.focusWidget(), LevelList | DungeonList):
            self.copy()
            self.confirm("Cut to the clipboard")
        self.delete()

    def delete(self) -> None:
        if self.work.selection.box:
            self.work.selection.delete()
        elif isinstance(self.window.focusWidget(), LevelList):
            self._commands.delete_level()
        elif isinstance(self.window.focusWidget(), DungeonList):
            self._commands.delete()
        else:
            self.confirm("First select some cells, or click a level or a dungeon")

    def paste(self, text: str | None = None) -> None:
        text = QGuiApplication.clipboard().text() if text is None else text
        if not text or text.isspace():
            raise EditError("The clipboard holds no text.")
        copied = self._copied
        if copied and self.work.wait("Pasting…", lambda _: copied.is_in(text)):
            self._float(copied.piece, copied.origin)
        elif self.work.wait("Pasting…", lambda _: has_header(text)):
            self._import_export.import_text(text)
        elif piece := self._import_export.repairing(
            "Pasted text", text, lambda rows, _: read_rows(str(rows))
        ):
            self._float(piece[0], self.work.editor.hover or (0, 0, 0))

    def _copy_piece(self, piece: Dungeon, origin: Cell) -> None:
        text = self.work.wait("Copying…", lambda _: rows_text(piece))
        Clipboard._copied = Copied(text, piece, origin)
        QGuiApplication.clipboard().setText(text)
        self.confirm(f"Copied {size_text(piece.shape)} cells")

    def _float(self, piece: Dungeon, corner: Cell) -> None:
        if self.document.dungeon is None:
            self.document.append("Paste", [piece])
            return
        self.work.options.set("tool", "select")
        self.work.selection.paste(piece, corner)
