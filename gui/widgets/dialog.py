"""Message boxes, and the base class of the other dialogs."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QApplication, QDialog, QDialogButtonBox, QMessageBox, QPushButton, QWidget

from dungeon_studio.core.progress import Cancelled
from dungeon_studio.core.translation import tr
from dungeon_studio.gui.widgets.layouts import Part, column, with_properties

FRAME_SIZE = QSize(10, 36)
"""The room to leave on the screen for a window's border and title bar."""


def dialog_parent(window: QWidget) -> QWidget:
    """The parent for a new dialog: the active dialog, if any, so that focus returns to it; else `window`."""
    active = QApplication.activeModalWidget() or QApplication.activeWindow()
    # A dialog that has just closed may still be active, and would take its child along when it is deleted.
    return active if active and active.isVisible() and active in window.findChildren(QDialog) else window


def run_modally(dialog: QDialog) -> None:
    """Show a dialog, and raise Cancelled unless it is accepted. Its fields can be read just afterwards."""
    accepted = dialog.exec() == QDialog.DialogCode.Accepted
    dialog.deleteLater()
    if not accepted:
        raise Cancelled


def ask(
    parent: QWidget | None, question: str, details: str, *answers: str, dismiss: str = "", default: int = 0
) -> int | None:
    """Show a message box. Gives the index of the answer chosen, or None for the button that Esc presses."""
    box = QMessageBox(parent and dialog_parent(parent))
    box.setIcon(QMessageBox.Icon.Question if answers else QMessageBox.Icon.Warning)
    with_properties(box, windowTitle="Dungeon Studio", informativeText=details, text=question)
    box.setTextFormat(Qt.TextFormat.PlainText)
    buttons = [box.addButton(answer, QMessageBox.ButtonRole.AcceptRole) for answer in answers]
    escape = box.addButton(dismiss or tr("Cancel"), QMessageBox.ButtonRole.RejectRole)
    box.setDefaultButton([*buttons, escape][default])
    box.setEscapeButton(escape)
    box.exec()
    box.deleteLater()
    return next((index for index, button in enumerate(buttons) if button is box.clickedButton()), None)


def show_error(parent: QWidget | None, what: str, why: str) -> None:
    ask(parent, what, why, dismiss=tr("OK"))


class Dialog(QDialog):
    """A dialog with its contents above a standard row of buttons."""

    def __init__(self, parent: QWidget, title: str, accept: str | None) -> None:
        """`accept` is the text of the default button, if there is one."""
        super().__init__(parent)
        self.setWindowTitle(title)
        self.accept_button = QPushButton(accept or "")
        self._buttons = QDialogButtonBox()
        if accept:
            self._buttons.addButton(self.accept_button, QDialogButtonBox.ButtonRole.AcceptRole)
        dismiss = QPushButton(tr("Cancel") if accept else tr("Close"), autoDefault=False)
        self._buttons.addButton(dismiss, QDialogButtonBox.ButtonRole.RejectRole)
        self._buttons.accepted.connect(self.accept)
        self._buttons.rejected.connect(self.reject)

    def sizeHint(self) -> QSize:
        return super().sizeHint().boundedTo(self.screen().availableSize() - FRAME_SIZE)

    def set_body(self, *parts: Part) -> None:
        self.setLayout(column(*parts, self._buttons, spacing=12, margin=16))
        self.accept_button.setDefault(True)

    def show_modeless(self) -> None:
        self.finished.connect(self.deleteLater)
        self.show()
