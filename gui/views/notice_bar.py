"""The line beside the legend for messages that need no answer. It takes no room from the grid."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from dungeon_studio.core.translation import tr
from dungeon_studio.gui.widgets.dialog import ask
from dungeon_studio.gui.widgets.labels import ElidedLabel
from dungeon_studio.gui.widgets.layouts import push_button, row, with_properties


class NoticeBar(QFrame):
    """Shows a notice's first line. The rest, and whatever does not fit, is a click away."""

    def __init__(self, dismissible: bool = True) -> None:
        super().__init__()
        with_properties(self, objectName="notice", accessibleName=tr("Notes"), visible=False)
        self.text, self._is_hint = "", False
        self._label = ElidedLabel()
        self._more = push_button(tr("Notes…"), lambda: show_notes(self, self.text))
        layout = row(self._label, self._more, spacing=4)
        if dismissible:
            layout.addWidget(push_button(tr("Dismiss"), lambda: self.show_notice("")))
        layout.setContentsMargins(8, 0, 0, 0)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Ignored)

    def show_notice(self, text: str, is_hint: bool = False) -> None:
        """Show a text; an empty one hides the bar."""
        self.text, self._is_hint = text, is_hint
        self._label.setText(text.partition("\n")[0])
        self._more.setVisible("\n" in text or self._text_width > self.window().width() * 0.7)
        self.setVisible(bool(text))
        self.updateGeometry()

    def withdraw(self, line: str) -> None:
        """Take a line out of the notice, and keep any others."""
        self.show_notice("\n".join(each for each in self.text.split("\n") if each != line), self._is_hint)

    def show_hint(self, text: str) -> None:
        self.show_notice(text, is_hint=True)

    def drop_hint(self) -> None:
        if self._is_hint:
            self.show_notice("")

    def sizeHint(self) -> QSize:
        return super().sizeHint() + QSize(self._text_width + 12, 0)

    @property
    def _text_width(self) -> int:
        return self._label.fontMetrics().horizontalAdvance(self._label.text())


def show_notes(parent: QWidget, text: str) -> None:
    first, _, rest = text.partition("\n")
    ask(parent.window(), first, rest, dismiss=tr("OK"))
