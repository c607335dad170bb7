"""Notes that do not stop the user."""

from PySide6.QtWidgets import QFrame, QSizePolicy

from dungeon_studio.gui.widgets.labels import Label
from dungeon_studio.gui.widgets.parts import having, push_button, row


class NoticeBar(QFrame):
    def __init__(self) -> None:
        super().__init__()
        having(self, objectName="notice")
        self.label = Label(wrap=True)
        self.label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        layout = row(self.label, push_button("Dismiss", self.hide))
        layout.setContentsMargins(12, 5, 6, 5)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self.setAccessibleName("Notes")
        self.hide()

    def tell(self, text: str) -> None:
        """No text takes the bar away."""
        self.label.setText(text)
        self.setVisible(bool(text))
