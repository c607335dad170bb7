"""A tour of all that the window can show, and the text that is in sight."""

import threading

from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractItemView,
    QApplication,
    QComboBox,
    QDialog,
    QFileDialog,
    QMenu,
    QMessageBox,
    QPlainTextEdit,
    QTabBar,
    QWidget,
)

from dungeon_studio.core.judging.command_line import join_command
from dungeon_studio.core.translation import tr
from dungeon_studio.gui.features.tester.feature import SolutionTesterFeature
from dungeon_studio.gui.features.text_pane.pane import TextPane
from support import solutions
from support.user import press_button

ESCAPE, TRAP = "S..# .#.. ..#. / #... .##. ...E", "S.#. ..#E"
FILES = {
    "1.in": "1 1 2\nSE\n\n0 0 0\n", "1.out": "Trapped!\n",
    "2.in": "1 1 2\n se\n",
    "3.in": "1 1 2\nS\n",
}  # fmt: skip
TEXT_PROPERTIES = (
    *("text", "iconText", "title", "windowTitle", "toolTip", "accessibleName", "accessibleDescription"),
    *("plainText", "placeholderText"),
)
TEXT_ROLES = Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ToolTipRole, Qt.ItemDataRole.AccessibleTextRole


class Tour:
    """Calls `look(place, window)` wherever it stops. It needs no English, and puts none in."""

    def __init__(self, user, folder, look):
        self.user, self.folder, self._look, self.place = user, folder / "0", look, ""
        self.folder.mkdir()
        user.replies.otherwise = self.visit_dialog

    def run(self):
        for leg in self.menus, self.actions, self.playback, self.typing, self.files, self.tester:
            leg()

    def look(self, window=None):
        QApplication.processEvents()
        self._look(self.place, window or self.user.window)

    def visit_dialog(self, dialog):
        """Look at each of its tabs and choices, and dismiss it."""
        self.look(dialog)
        if not isinstance(dialog, QFileDialog | QPrintDialog) and not dialog.property("toured"):
            dialog.setProperty("toured", True)
            for chooser in (*dialog.findChildren(QTabBar), *dialog.findChildren(QComboBox)):
                first = chooser.currentIndex()
                for index in (*range(chooser.count()), first):
                    chooser.setCurrentIndex(index)
                    if isinstance(chooser, QComboBox):
                        chooser.activated.emit(index)
                    self.look(dialog)
        dialog.escapeButton().click() if isinstance(dialog, QMessageBox) else dialog.reject()

    def choose(self, name):
        self.place, user = name, self.user
        user.actions.by_name[name].trigger()
        user.until(lambda: not user.is_solving)
        self.look()
        for dialog in user.window.findChildren(QDialog):
            if dialog.isVisible():
                self.visit_dialog(dialog)

    def menus(self):
        self.place = "menus"
        for menu in self.user.window.findChildren(QMenu):
            menu.popup(self.user.window.pos())
            self.look(menu)
            menu.close()

    def actions(self):
        """Each action, on a solved dungeon. What it switches on is switched off again."""
        user = self.user
        for name, action in user.actions.by_name.items():
            if name not in ("close", "quit") and not name.startswith(("theme", "move_", "paint_")):
                user.given(ESCAPE, TRAP)
                user.actions.by_name["solve"].trigger()
                was_checked = action.isChecked()
                self.choose(name)
                if action.isChecked() != was_checked:
                    action.trigger()
                user.state.playback.stop()

    def playback(self):
        user = self.user
        for mode in "present", "by_dequeue", "present":
            self.choose(mode)
            for picture in ESCAPE, TRAP:
                user.given(picture)
                for name in "solve", "first", *["forward"] * 4, "last", "back", "next_stretch":
                    self.choose(name)

    def typing(self):
        self.user.given(ESCAPE)
        self.choose("text_pane")
        box = self.user.window.findChild(TextPane).findChild(QPlainTextEdit)
        box.setFocus()
        QTest.keyClicks(box, "7 ")
        for name in "fit", "save", "undo", "text_pane":
            self.choose(name)

    def files(self):
        user, self.place = self.user, "files"
        for name, text in FILES.items():
            (self.folder / name).write_text(text)
        for name in "4.in", "3.in", "2.in", "":
            user.flows.perform(user.flows.files.open, self.folder / name)
            user.until(lambda: not user.state.open_set.is_checking)
            self.look()
        user.actions.by_name["check"].trigger()
        user.until(lambda: not any(thread.name == "job" for thread in threading.enumerate()))
        self.choose("close_set")
        user.given("...", ESCAPE)
        for name in "solve", "check", "export_answers", "export_pdf", "clear_level", "new":
            self.choose(name)
        user.given()
        self.look()

    def tester(self):
        user, self.place = self.user, "tester"
        user.given(ESCAPE)
        user.actions.by_name["test_solution"].trigger()
        dialog = user.feature(SolutionTesterFeature).flow.dialog
        dialog.command.setText(join_command(solutions.solution("missing_move up")))
        dialog.time_limit.setValue(30)
        press_button(dialog, tr("&Run").replace("&", ""))
        dialog.command.clear()  # the user's own text
        self.look(dialog)
        failure = user.application.controllers[-1]
        user.until(lambda: failure.workspace.solver.is_current)
        self.look(failure.window)


def texts_of(window):
    """The text of its widgets and actions, hidden ones too. Of Qt's own dialogs, only the title is ours."""
    if isinstance(window, QFileDialog | QPrintDialog):
        return {window.windowTitle()}
    texts = []
    for part in (each for each in (window, *window.findChildren(QWidget)) if each.window() is window):
        texts += [each.property(name) for each in (part, *part.actions()) for name in TEXT_PROPERTIES]
        if isinstance(part, QTabBar):
            texts += map(part.tabText, range(part.count()))
        elif isinstance(part, QComboBox | QAbstractItemView) and part.model():
            texts += _cells(part.model(), QModelIndex())
    return {text for text in texts if isinstance(text, str)}


def _cells(model, parent):
    is_list = model.inherits("QAbstractListModel")
    for row in range(model.rowCount(parent)):
        for column in range(1 if is_list else model.columnCount(parent)):
            yield model.headerData(column, Qt.Orientation.Horizontal)
            yield from (model.index(row, column, parent).data(role) for role in TEXT_ROLES)
        if not is_list:
            yield from _cells(model, model.index(row, 0, parent))
