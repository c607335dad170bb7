"""The frame of every dialog."""

from PySide6.QtWidgets import QApplication, QDialog, QDialogButtonBox, QLayout, QPushButton, QWidget

from dungeon_studio.gui.widgets.layouts import column


def dialog_parent(window: QWidget) -> QWidget:
    """The parent for a new dialog: the one that the user is in, so that the keyboard returns there."""
    active = QApplication.activeModalWidget() or QApplication.activeWindow()
    return active if active is not None and active in window.findChildren(QDialog) else window


class Dialog(QDialog):
    def __init__(self, parent: QWidget, title: str, accept: str | None, dismiss: str = "") -> None:
        """`accept` names the default button, if there is to be one."""
        super().__init__(parent)
        self.setWindowTitle(title)
        self.accept_button = QPushButton(accept or "")
        self._buttons = QDialogButtonBox()
        if accept:
            self._buttons.addButton(self.accept_button, QDialogButtonBox.ButtonRole.AcceptRole)
        dismiss = dismiss or ("Cancel" if accept else "Close")
        self._buttons.addButton(
            QPushButton(dismiss, autoDefault=False), QDialogButtonBox.ButtonRole.RejectRole
        )
        self._buttons.accepted.connect(self.accept)
        self._buttons.rejected.connect(self.reject)

    def set_body(self, *parts: QWidget | QLayout) -> None:
        self.setLayout(column(*parts, self._buttons, spacing=12, margin=16))
        self.accept_button.setDefault(True)

    def ask(self) -> bool:
        """Run modally. The fields can be read until control returns to the event loop."""
        accepted = self.exec() == QDialog.DialogCode.Accepted
        self.deleteLater()
        return accepted

    def show_alongside(self) -> None:
        self.finished.connect(self.deleteLater)
        self.show()
