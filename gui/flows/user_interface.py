"""How flows talk to the user: questions, file dialogs, progress, and messages."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import NoReturn

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget

from dungeon_studio.core.natural_order import natural_key
from dungeon_studio.core.progress import Cancelled
from dungeon_studio.core.translation import tr
from dungeon_studio.gui.flows.waiter import Waiter
from dungeon_studio.gui.state.document import Document
from dungeon_studio.gui.state.messages import Messages
from dungeon_studio.gui.state.open_set import OpenSet
from dungeon_studio.gui.state.settings import Settings
from dungeon_studio.gui.widgets.dialog import ask, dialog_parent, run_modally, show_error


@dataclass
class UserInterface:
    """The questions and messages that flows share. A dialog that is dismissed raises Cancelled."""

    window: QWidget
    document: Document
    open_set: OpenSet
    settings: Settings
    messages: Messages
    wait: Waiter

    def notice(self, text: str) -> None:
        self.messages.notice.emit(text)

    def status(self, text: str) -> None:
        self.messages.status.emit(text)

    def confirm(self, question: str, details: str, *answers: str) -> int:
        """Ask a question with a button for each answer, and return the clicked one's index.

        The Cancel button raises Cancelled.
        """
        if (answer := ask(self.window, question, details, *answers)) is None:
            raise Cancelled
        return answer

    def fail(self, what: str, why: str) -> NoReturn:
        """Show an error, and end the command by raising Cancelled."""
        show_error(self.window, what, why)
        raise Cancelled

    def suggested_path(self, suffix: str | None = None) -> Path:
        """The path that a file dialog proposes: the open file's, with `suffix` if one is given.

        An untitled document gets a name in the folder last used, which at first is Documents.
        """
        source = self.document.source
        name = source.member.name if source.member else "dungeon.in"
        path = source.path or Path(self.settings.get("folder", "") or _documents_folder(), name)
        return path if suffix is None else path.with_suffix(suffix)

    def choose_to_open(self, title: str, filters: str = "") -> Path:
        dialog = self._file_dialog(title, self.suggested_path().parent, filters)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        return self._chosen(dialog)

    def choose_several(self, title: str, filters: str = "") -> list[Path]:
        dialog = self._file_dialog(title, self.suggested_path().parent, filters)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFiles)
        self._chosen(dialog)
        return [Path(name) for name in sorted(dialog.selectedFiles(), key=natural_key)]

    def choose_folder(self, title: str) -> Path:
        dialog = QFileDialog(dialog_parent(self.window), title, str(self.suggested_path().parent))
        dialog.setFileMode(QFileDialog.FileMode.Directory)
        dialog.setOption(QFileDialog.Option.ShowDirsOnly)
        return self._chosen(dialog)

    def choose_to_save(
        self, title: str, suggested: Path, filters: str = "", *, keeps_suffix: bool = False
    ) -> Path:
        """Ask where to save, and return a path that is new or that the user has agreed to replace.

        The suggested suffix is added to a name that has none or, with `keeps_suffix`, that has another.
        """
        while True:
            typed = self._chosen(self._save_dialog(title, suggested, filters))
            has_suffix = typed.suffix.lower() == suggested.suffix
            is_whole = has_suffix if keeps_suffix else typed.suffix or os.path.lexists(typed)
            # Not Qt's default suffix, which some dialogs add only after they have looked for an old file.
            path = typed if is_whole else typed.with_name(typed.name + suggested.suffix)
            suggested = suggested if is_whole else path
            question = tr("{name} already exists. Replace it?", name=path.name)
            if self._is_open_zip(path):
                why = tr("The open zip is read-only. Choose another name.")
                show_error(self.window, tr("Cannot save {name}", name=path.name), why)
            elif (
                is_whole
                or not os.path.lexists(path)
                or ask(self.window, question, "", tr("Replace"), default=-1) == 0
            ):
                return path

    def choose_to_export(self, title: str, suggested: Path, filters: str = "") -> Path:
        """Ask where to export, and refuse the open file's path, so that an export cannot overwrite it."""
        while self.document.source.is_at(path := self.choose_to_save(title, suggested, filters)):
            why = tr("It is the file that is open in this window. Choose another name.")
            show_error(self.window, tr("Cannot export to {name}", name=path.name), why)
        return path

    def _is_open_zip(self, path: Path) -> bool:
        tests, member = self.open_set.tests, self.document.source.member
        zips = [*([tests.path] if tests and tests.is_zip else []), *(member.parents if member else [])]
        return path.resolve() in zips

    def _save_dialog(self, title: str, suggested: Path, filters: str) -> QFileDialog:
        dialog = self._file_dialog(title, suggested.parent, filters)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.selectFile(suggested.name)
        return dialog

    def _file_dialog(self, title: str, folder: Path, filters: str) -> QFileDialog:
        filters = filters or tr("Judge files (*.in *.txt *.dat);;All files (*)")
        dialog = QFileDialog(dialog_parent(self.window), title, str(folder), filters)
        # Qt's catalogues lack these two.
        dialog.setLabelText(QFileDialog.DialogLabel.LookIn, tr("&Look in:"))
        dialog.setLabelText(QFileDialog.DialogLabel.FileType, tr("Files of &type:"))
        return dialog

    def _chosen(self, dialog: QFileDialog) -> Path:
        run_modally(dialog)
        path = Path(dialog.selectedFiles()[0])
        self.settings.set("folder", str(path.parent))
        return path


def _documents_folder() -> Path:
    """The user's Documents, or their home on a system that has no such folder."""
    folder = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation))
    return folder if folder.is_dir() else Path.home()
