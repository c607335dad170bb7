"""The text pane: the current dungeon as editable judge text, beside the grid."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QHideEvent, QShowEvent
from PySide6.QtWidgets import QFrame, QScrollArea

from dungeon_studio.core.limits import JUDGE_SIDE
from dungeon_studio.core.text.errors import index_of
from dungeon_studio.core.text.grids import Grid
from dungeon_studio.core.translation import tr
from dungeon_studio.gui.features.text_pane.box import DungeonTextBox
from dungeon_studio.gui.features.text_pane.dungeon_text import MAX_TEXT_CELLS, MAX_TEXT_ROWS, DungeonText
from dungeon_studio.gui.features.text_pane.symbols import SymbolsForm
from dungeon_studio.gui.flows.faulty_text import confirm_discarding_text
from dungeon_studio.gui.state.history import Place
from dungeon_studio.gui.state.signals import connect_all
from dungeon_studio.gui.widgets.idle import IdleCall
from dungeon_studio.gui.widgets.labels import Label
from dungeon_studio.gui.widgets.layouts import STRETCH, column, push_button, row, with_properties
from dungeon_studio.gui.widgets.preview import DungeonPreview
from dungeon_studio.gui.window.feature import Context

MARGINS = 26  # of the text, and its scroll bar
MIN_WIDTH = 140


class TextPane(QFrame):
    """The text box, with any syntax error below it. The caret and the grid's cursor follow each other."""

    def __init__(self, context: Context, actions: Mapping[str, QAction]) -> None:
        super().__init__()
        model, editor, flows = context.state.model, context.state.editor, context.flows
        self._centre, self._actions = context.centre, actions
        self.symbols: SymbolsForm | None = None
        self.preview = DungeonPreview(tr("Preview"))
        self._symbols_area = with_properties(QScrollArea(), widgetResizable=True, visible=False)
        self._symbols_area.setFrameShape(QFrame.Shape.NoFrame)
        self.setObjectName("panel")
        self._document, self._editor, self._ui = model.document, editor, flows.ui
        self._source = DungeonText(model.document)
        self._place: Place | None = None  # the one that the caret last followed
        self._idle_refresh = IdleCall(self, self._refresh)
        self.box = DungeonTextBox(model, editor)
        self.cause, self._advice = Label(wrap=True), Label(wrap=True)
        self._fault_bar = with_properties(QFrame(), objectName="notice", visible=False)
        discard = push_button(tr("Discard Text"), partial(flows.perform, self._discard))
        self._fault_bar.setLayout(
            column(self.cause, self._advice, row(STRETCH, discard), spacing=4, margin=8)
        )
        too_large = tr(
            "The text pane is off for this dungeon. It shows at most {cells:,} cells in {rows:,} rows.",
            cells=MAX_TEXT_CELLS,
            rows=MAX_TEXT_ROWS,
        )
        self.too_large = with_properties(
            Label(too_large, "quiet", wrap=True), alignment=Qt.AlignmentFlag.AlignCenter, margin=16
        )
        self.setLayout(column(self.box, self.too_large, self._symbols_area, self._fault_bar, spacing=0))
        self.setMinimumWidth(MIN_WIDTH)

        self.box.typed.connect(lambda text: self._source.enter(text, self.box.textCursor().blockNumber() + 1))
        self.box.caret_moved.connect(self._on_caret_moved)
        self.box.interrupted.connect(self._prepare_for_typing)
        too_long = tr("That is too long for the text pane. Click the grid, and paste it there.")
        self.box.paste_refused.connect(lambda: flows.ui.messages.hint.emit(too_long))
        self._document.restored.connect(self._on_edit_restored)
        connect_all([model.document.changed, model.document.dungeon_changed], self._on_document_changed)
        editor.pointer_moved.connect(self._refresh_soon)
        model.connect(self._refresh_soon)

    @property
    def _has_focus(self) -> bool:
        """Whether keys go to the box, or will once a menu closes or the window is active again."""
        return self.window().focusWidget() is self.box

    def go_to_fault(self) -> None:
        """Give the text box the keyboard focus, with the caret on the syntax error."""
        self._show_text()
        self.box.setFocus()
        self.box.go_to_fault()

    def sizeHint(self) -> QSize:
        """The size that shows the longest row that a judge sends."""
        width = round(self.box.pitch * (JUDGE_SIDE + 1)) + self.box.gutter_width + MARGINS
        return QSize(width, super().sizeHint().height())

    def showEvent(self, event: QShowEvent) -> None:
        self._place = None
        self._show_text()
        self._refresh_soon()  # once the box has its size

    def hideEvent(self, event: QHideEvent) -> None:
        self._centre.cover(self.preview, shown=False)

    def _show_symbols(self, grid: Grid | None) -> None:
        """Ask what the symbols of a maze in another alphabet mean, with its preview in place of the grid."""
        if grid and not (self.symbols and self.symbols.grid == grid):
            self.symbols = SymbolsForm(grid, self._actions, self.preview)
            self.symbols.setContentsMargins(8, 8, 8, 8)
            self.symbols.accepted.connect(self._source.enter_translated, Qt.ConnectionType.QueuedConnection)
            self._symbols_area.setWidget(self.symbols)
            self._symbols_area.setMinimumHeight(
                min(self.symbols.sizeHint().height(), self.window().height() // 3)
            )
        self._symbols_area.setVisible(grid is not None)
        self.cause.setVisible(grid is None)
        self._centre.cover(self.preview, shown=grid is not None and not self.isHidden())

    def _on_document_changed(self) -> None:
        if self._has_focus:  # at once, or the next keystroke could bring the old text back
            self._show_text()
        self._refresh_soon()

    def _refresh_soon(self) -> None:
        if self.isVisible():
            self._idle_refresh.request()

    def _refresh(self) -> None:
        self._show_text()
        self._move_caret_with_picture()
        self.box.viewport().update()

    def _show_text(self) -> None:
        text, fault = self._source.text, self._source.fault
        self.box.setVisible(text is not None)
        self.too_large.setVisible(text is None)
        self.box.show_text(text or "", None if fault or text is None else self._document.current.shape)
        self.box.mark_fault(self.box.cursor_at(index_of(fault, text or "")) if fault else None)
        self._fault_bar.setVisible(fault is not None)
        self._show_symbols(self._source.foreign_grid)
        if fault and (faulty := self._document.faulty_text):
            self.cause.setText(tr("Not valid yet: {fault}.", fault=fault))
            replaces = tr(
                "Once valid, it replaces dungeon {number}. Until then it is not saved.",
                number=faulty.dungeon + 1,
            )
            added = tr("Once valid, it is added as a dungeon. Until then it is not saved.")
            opens = tr("The file opens once its text is valid, and changes only when you save.")
            advice = replaces if faulty.dungeon < len(self._document.dungeons) else added
            self._advice.setText(
                opens if self._document.is_only_text and self._document.source.text else advice
            )

    def _move_caret_with_picture(self) -> None:
        """Move the caret to the hovered cell, or else to the level in view, unless the pane is in use."""
        place, self._place, caret = self._place, self._document.place, self.box.caret_cell
        is_at_work = self._source.is_typing or self.box.textCursor().hasSelection()
        if self._document.faulty_text or (self._has_focus and is_at_work):
            return
        if self._editor.hover and not self._has_focus:
            self.box.put_caret(self._editor.hover)
        elif place is None or (place != self._place and (caret is None or caret[0] != self._document.level)):
            self.box.put_caret(self._editor.cursor.cell)

    def _on_edit_restored(self, row: int, column: int) -> None:
        if self.isVisible():
            self._show_text()
            self.box.put_caret((self._document.level, row, column))

    def _on_caret_moved(self) -> None:
        if cell := self.box.caret_cell:
            self._editor.cursor.reveal(cell)
        self._editor.move(cell)

    def _prepare_for_typing(self) -> None:
        self._editor.finish()
        self._source.end_run()
        self._show_text()

    def _discard(self) -> None:
        if self._document.can_go_back:  # Undo cannot bring this text back
            confirm_discarding_text(self._ui)
        self.box.setFocus()
        self._document.discard_text()
