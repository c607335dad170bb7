"""Tours of the window in a made-up language, which show up the text that is not marked for translation.

A test takes the fixture `tour`, and visits its part of the window. It fails if any English was in sight.
"""

import re
import threading
from gettext import NullTranslations

from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtWidgets import (
    QAbstractItemView,
    QApplication,
    QComboBox,
    QDialog,
    QFileDialog,
    QMessageBox,
    QTabBar,
    QWidget,
)

from dungeon_studio.core.translation import LANGUAGES, Language
from dungeon_studio.gui.views.dialogs.manual import ManualDialog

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
NEVER_TRANSLATED = re.compile(
    r"Escaped in \d+ minute\(s\)\.|Trapped!|Dungeon Studio|\d?\.(in|out|ans)\b|Letter"
    r"|English|Simplified Chinese|Japanese|Korean"
    r"|\b(Ctrl|Cmd|Shift|Esc|Enter|Space|Backspace|Del|Home|End|PgUp|PgDown|Up|Down|Left|Right)\b"
)
_real_catalogue = Language.catalogue  # which the fixture replaces


class PseudoLanguage(NullTranslations):
    """Writes each letter of a catalogued message as ж, so that only unmarked text stays readable."""

    def __init__(self):
        super().__init__()
        self._real = _real_catalogue(LANGUAGES[1])
        self._real.add_fallback(Unknown())

    def gettext(self, message):
        return self._hidden(message) if self._real.gettext(message) else message

    def ngettext(self, singular, plural, count):
        return self._hidden(plural) if self._real.ngettext(singular, plural, count) else plural

    def pgettext(self, context, message):
        return self._hidden(message) if self._real.pgettext(context, message) else message

    def _hidden(self, message):
        return re.sub(r"(\{.*?\}|\(\*.*?\))|[A-Za-z]", lambda match: match[1] or "ж", message)


class Unknown(NullTranslations):
    gettext = ngettext = pgettext = staticmethod(lambda *_: "")


class Tour:
    """Visits windows, and collects in `unmarked` the text that is still readable, with where it was seen.

    A test must therefore find buttons by `tr(...)`, and put no English words into the window.
    """

    def __init__(self, user, folder, painted):
        """`painted` is a set to which every text is added as it is painted."""
        self.user, self.folder, self.place, self.unmarked = user, folder / "0", "", {}
        self._painted, self._ever_painted = painted, set()
        self.folder.mkdir()
        for name, text in FILES.items():
            (self.folder / name).write_text(text)
        user.replies.otherwise = self.visit_dialog

    def look(self, window=None):
        QApplication.processEvents()
        window = window or self.user.window
        window.grab()
        for text in texts_of(window) | self._painted:
            if re.search(
                "[A-Za-z][a-z]", NEVER_TRANSLATED.sub("", text.replace(str(self.folder.parent), ""))
            ):
                self.unmarked.setdefault(text, self.place)
        self._ever_painted |= self._painted
        self._painted.clear()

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

    def choose(self, *names):
        """Trigger each action, look at the window, and visit the dialogs that it opens."""
        user = self.user
        for name in names:
            self.place = name
            user.actions.by_name[name].trigger()
            user.until(lambda: not user.is_solving)
            self.look()
            for dialog in user.window.findChildren(QDialog):
                if dialog.isVisible():
                    self.visit_dialog(dialog)

    def play(self):
        """Step through the search of a dungeon with a route, and of one without."""
        for picture in ESCAPE, TRAP:
            self.user.given(picture)
            self.choose("solve", "first", *["forward"] * 4, "last", "back", "next_stretch")

    def open(self, name):
        """Open one of FILES, or with "" their folder."""
        self.place = f"opening {name!r}"
        self.user.flows.perform(self.user.flows.files.open, self.folder / name)
        self.wait_for_jobs()
        self.look()

    def wait_for_jobs(self):
        self.user.until(lambda: not any(thread.name == "job" for thread in threading.enumerate()))

    def has_painted(self, message):
        return PseudoLanguage().gettext(message) in self._ever_painted


def texts_of(window):
    """The text of its widgets and actions, hidden ones too. Of Qt's own dialogs, only the title is ours."""
    if isinstance(window, QFileDialog | QPrintDialog | ManualDialog):  # the manual's pages are English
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
