"""Puts the text pane beside the picture while it is wanted."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from dungeon_studio.gui.shell.central_view import CentralView
from dungeon_studio.gui.state.signals import connect_all
from dungeon_studio.gui.state.workspace import Workspace
from dungeon_studio.gui.widgets.refresh_scheduler import RefreshScheduler

if TYPE_CHECKING:
    from dungeon_studio.gui.views.text.pane import TextPane


class TextPaneHost(QObject):
    def __init__(self, centre: CentralView, state: Workspace, scheduler: RefreshScheduler) -> None:
        super().__init__(centre)
        self._centre, self._state, self._scheduler = centre, state, scheduler
        self._had_faulty_text = False
        connect_all([state.options.text_pane.changed, state.options.presenting.changed], self._show)
        state.document.changed.connect(self._open_for_faulty_text)

    @cached_property
    def pane(self) -> TextPane:
        from dungeon_studio.gui.views.text.pane import TextPane  # on first use, so the window opens sooner

        state = self._state
        self._centre.addWidget(pane := TextPane(state.model, state.editor, state.messages, self._scheduler))
        self._centre.setTabOrder(self._centre.canvas, pane.box)
        return pane

    def _show(self) -> None:
        wanted = self._state.options.text_pane
        if wanted.value and not self._state.options.presenting.value:
            self.pane.show()
        elif wanted.value or wanted.previous:
            if self.pane.box.hasFocus():
                self._centre.canvas.setFocus()
            self.pane.hide()

    def _open_for_faulty_text(self) -> None:
        """Text that undo or recovery brings back must not stay out of sight."""
        had, self._had_faulty_text = self._had_faulty_text, self._state.document.faulty_text is not None
        if self._had_faulty_text and not had:
            self._state.options.text_pane.set(True)
