"""Notes that do not stop the user."""

from PySide6.QtWidgets import QFrame, QSizePolicy

from dungeon_studio.gui.widgets.labels import Label
from dungeon_studio.gui.widgets.layouts import push_button, row, with_properties


class NoticeBar(QFrame):
    def __init__(self) -> None:
        super().__init__()
        with_properties(self, objectName="notice")
        self.label = Label(wrap=True)
        self.label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        layout = row(self.label, push_button("Dismiss", lambda: self.tell("")))
        layout.setContentsMargins(12, 5, 6, 5)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self.setAccessibleName("Notes")
        self._is_hint = False
        self.hold_back(False)

    def tell(self, text: str) -> None:
        """No text takes the bar away."""
        self.label.setText(text)
        self._is_hint = False
        self.hold_back(self._is_held_back)

    def hint(self, text: str) -> None:
        self.tell(text)
        self._is_hint = True

    def drop_hint(self) -> None:
        if self._is_hint:
            self.tell("")

    def hold_back(self, held: bool) -> None:
        """Notes wait for the end of a presentation."""
        self._is_held_back = held
        self.setVisible(bool(self.label.text()) and not held)
