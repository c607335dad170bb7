"""Shows and hides the text pane, beside the grid."""

from functools import cached_property

from dungeon_studio.core.translation import tr
from dungeon_studio.gui.features.text_pane.pane import TextPane
from dungeon_studio.gui.flows.faulty_text import unsaved_text_notice
from dungeon_studio.gui.state.options import Option
from dungeon_studio.gui.state.signals import connect_all
from dungeon_studio.gui.window.actions import Action, Toggle
from dungeon_studio.gui.window.conditions import Conditions
from dungeon_studio.gui.window.feature import Context, Feature, MenuEntries, MenuGroup


class TextPaneFeature(Feature):
    """The Text Pane action, and the pane, which is built when it is first shown."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._centre, self._state = context.centre, context.state
        self.is_wanted = Option(False, self)
        self._had_faulty_text = False
        context.flows.io.can_mend = True
        connect_all([self.is_wanted.changed, self._state.editor.mode_changed], self._show)
        self.is_wanted.changed.connect(self.changed)
        self._state.document.changed.connect(self._on_document_changed)
        self._state.document.text_arrived.connect(self._on_text_arrived)

    @cached_property
    def pane(self) -> TextPane:
        pane = TextPane(self.context, self.actions)
        self._centre.addWidget(pane)
        self._centre.setTabOrder(self._centre.canvas, pane.box)
        return pane

    # fmt: off
    def menu_entries(self) -> MenuEntries:
        return {MenuGroup.VIEW: [
            Action("text_pane", tr("Te&xt Pane"), Toggle(self.is_wanted), ["F9"],
                   when=Conditions(self._state).editable, tip=tr("The judge text, beside the picture")),
        ]}
    # fmt: on

    def _show(self) -> None:
        if self.is_wanted.value and self._state.editor.is_writable:
            self.pane.show()
        elif self.is_wanted.value or self.is_wanted.previous:
            if self.pane.box.hasFocus():
                self._centre.canvas.setFocus()
            self.pane.hide()

    def _on_text_arrived(self) -> None:
        self.is_wanted.set(True)
        self.pane.go_to_fault()

    def _on_document_changed(self) -> None:
        """Open the pane when Undo or recovery brings back invalid text; drop the warning once it is gone."""
        had, self._had_faulty_text = self._had_faulty_text, self._state.document.faulty_text is not None
        if self._had_faulty_text and (not had or self._state.document.is_only_text):
            self.is_wanted.set(True)
        elif had and not self._had_faulty_text:
            self._state.messages.withdrawn.emit(unsaved_text_notice())
