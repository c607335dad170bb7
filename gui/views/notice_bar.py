"""The bar above the grid, for messages that need no answer."""

from PySide6.QtWidgets import QFrame, QSizePolicy

from dungeon_studio.core.translation import tr
from dungeon_studio.gui.widgets.labels import Label
from dungeon_studio.gui.widgets.layouts import push_button, row, with_properties


class NoticeBar(QFrame):
    def __init__(self, dismissible: bool = True) -> None:
        super().__init__()
        with_properties(self, objectName="notice", accessibleName=tr("Notes"), visible=False)
        self._is_hint = False
        self.label = Label(wrap=True)
        self.label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        layout = row(self.label)
        if dismissible:
            layout.addWidget(push_button(tr("Dismiss"), lambda: self.show_notice("")))
        layout.setContentsMargins(12, 5, 6, 5)
        layout.setStretch(0, 1)
        self.setLayout(layout)

    def show_notice(self, text: str, is_hint: bool = False) -> None:
        """Show a text; an empty one hides the bar."""
        self.label.setText(text)
        self._is_hint = is_hint
        self.setVisible(bool(text))

    def withdraw(self, line: str) -> None:
        """Take a line out of the notice, and keep any others."""
        kept = [each for each in self.label.text().split("\n") if each != line]
        self.show_notice("\n".join(kept), self._is_hint)

    def show_hint(self, text: str) -> None:
        self.show_notice(text, is_hint=True)

    def drop_hint(self) -> None:
        if self._is_hint:
            self.show_notice("")
