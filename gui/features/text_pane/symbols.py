"""The form in which the user says what each symbol of a maze in another alphabet means."""

from collections.abc import Mapping
from contextlib import suppress
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QGridLayout, QToolButton

from dungeon_studio.core.text.errors import FormatError
from dungeon_studio.core.text.grids import Grid, symbol_name
from dungeon_studio.core.text.reader import loads
from dungeon_studio.core.translation import tr
from dungeon_studio.gui.state.scene import Scene
from dungeon_studio.gui.widgets.labels import Label
from dungeon_studio.gui.widgets.layouts import STRETCH, column, push_button, row, with_properties
from dungeon_studio.gui.widgets.preview import DungeonPreview

MEANINGS = {"#": "material_wall", ".": "material_open", "S": "material_start", "E": "material_exit"}
"""Our four cells, each with its action, whose name and icon its buttons have."""


class SymbolsForm(QFrame):
    """A row of buttons for each symbol of a grid, and a preview of the dungeon that the choices give."""

    accepted = Signal(str)
    """Emitted with the judge text of the grid, once the user has given every symbol a meaning."""

    def __init__(self, grid: Grid, actions: Mapping[str, QAction], preview: DungeonPreview) -> None:
        super().__init__()
        self.grid, self._preview = grid, preview
        self._meanings = {symbol: symbol for symbol in grid.counts if symbol in MEANINGS}
        self._buttons: dict[tuple[str, str], QToolButton] = {}
        table = QGridLayout()
        table.setSpacing(2)
        for line, (symbol, count) in enumerate(grid.counts.most_common()):
            table.addWidget(Label(symbol_name(symbol), "title"), line, 0)
            for place, (cell, name) in enumerate(MEANINGS.items(), 1):
                button = self._buttons[symbol, cell] = with_properties(
                    QToolButton(), checkable=True, objectName="choice"
                )
                button.setText(actions[name].iconText())
                button.setAccessibleName(f"{symbol_name(symbol)}: {button.text()}")
                button.setEnabled(cell in "#." or count <= len(grid.mazes))  # a dungeon has one S and one E
                button.clicked.connect(partial(self._choose, symbol, cell))
                table.addWidget(button, line, place)
        self.use = push_button(tr("Use as a Dungeon"), lambda: self.accepted.emit(self._text()))
        question = Label(
            tr("This looks like a maze in other characters. What does each one mean?"), wrap=True
        )
        self.setLayout(column(question, row(table, STRETCH), row(self.use, STRETCH)))
        self._refresh()

    def _choose(self, symbol: str, cell: str, _checked: bool = False) -> None:
        kept = {each: meaning for each, meaning in self._meanings.items() if meaning != cell or cell in "#."}
        self._meanings = kept | {symbol: cell}
        self._refresh()

    def _text(self) -> str:
        return self.grid.judge_text({symbol: self._meanings.get(symbol, ".") for symbol in self.grid.counts})

    def _refresh(self) -> None:
        for (symbol, cell), button in self._buttons.items():
            button.setChecked(self._meanings.get(symbol) == cell)
        dungeons = []
        with suppress(FormatError):  # as for a second S in one of several mazes
            dungeons = loads(self._text())
        self._preview.show_scene(Scene(dungeons[0]) if dungeons else None)
        self.use.setEnabled(bool(dungeons) and len(self._meanings) == len(self.grid.counts))
