"""What every flow has at hand, and the questions that they all ask."""

from pathlib import Path

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from dungeon_studio.gui.state.workspace import Workspace
from dungeon_studio.gui.widgets.dialog import dialog_parent

JUDGE_FILES = "Judge files (*.in *.txt *.dat);;All files (*)"


def ask(
    parent: QWidget, question: str, details: str, *answers: str, dismiss: str = "Cancel", wary: bool = False
) -> str | None:
    """The answer chosen, or None for the one that Esc gives. Enter gives the first, unless we are `wary`."""
    box = QMessageBox(dialog_parent(parent))
    box.setWindowTitle("Dungeon Studio")
    box.setIcon(QMessageBox.Icon.Question if answers else QMessageBox.Icon.Warning)
    box.setInformativeText(details)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(question)
    buttons = [box.addButton(answer, QMessageBox.ButtonRole.AcceptRole) for answer in answers]
    buttons.append(box.addButton(dismiss, QMessageBox.ButtonRole.RejectRole))
    box.setDefaultButton(buttons[-1 if wary else 0])
    box.setEscapeButton(buttons[-1])
    box.exec()
    box.deleteLater()
    return next(
        (answer for answer, button in zip(answers, buttons, strict=False) if button is box.clickedButton()),
        None,
    )


def show_error(parent: QWidget, what: str, why: str) -> None:
    ask(parent, what, why, dismiss="OK")


class Flow(QObject):
    def __init__(self, window: QWidget, work: Workspace) -> None:
        super().__init__(window)
        self.window, self.work, self.document = window, work, work.document

    def note(self, text: str) -> None:
        self.work.noted.emit(text)

    def confirm(self, text: str) -> None:
        """Say in passing that something worked."""
        self.work.confirmed.emit(text)

    def suggested(self, suffix: str | None = None) -> Path:
        """A name beside the open file."""
        path = self.document.source.path or Path(self.work.settings.get("folder", ""), "dungeon.in")
        return path if suffix is None else path.with_suffix(suffix)

    def choose_to_open(self, title: str, kinds: str = JUDGE_FILES) -> Path | None:
        dialog = QFileDialog(dialog_parent(self.window), title, str(self.suggested().parent), kinds)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        return self._choose(dialog)

    def choose_to_save(self, title: str, suggested: Path, kinds: str = JUDGE_FILES) -> Path | None:
        dialog = QFileDialog(dialog_parent(self.window), title, str(suggested.parent), kinds)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(suggested.suffix)
        dialog.selectFile(suggested.name)
        return self._choose(dialog)

    def _choose(self, dialog: QFileDialog) -> Path | None:
        chosen = dialog.exec()
        dialog.deleteLater()
        if not chosen:
            return None
        path = Path(dialog.selectedFiles()[0])
        self.work.settings.set("folder", str(path.parent))
        return path
