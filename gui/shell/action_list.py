"""The Actions and Keys dialog: a searchable list of all actions and shortcuts, which runs the chosen one."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeyEvent, QPalette
from PySide6.QtWidgets import QHeaderView, QLineEdit, QTreeWidget, QTreeWidgetItem, QWidget

from dungeon_studio.core.translation import tr, without_mnemonic
from dungeon_studio.gui.widgets.dialog import Dialog, run_modally
from dungeon_studio.gui.widgets.labels import CTRL, Label
from dungeon_studio.gui.widgets.layouts import with_properties
from dungeon_studio.gui.window.actions import Menu, key_names

LIST_KEYS = Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown


class ListedAction(NamedTuple):
    name: str
    place: str
    """The Where column: the action's menu or, for a mouse gesture, the view in which it works."""
    keys: str
    action: QAction | None = None
    """The QAction to run; None for a row that only describes a mouse gesture."""

    @property
    def can_run(self) -> bool:
        return self.action is not None and self.action.isEnabled()

    @property
    def tip(self) -> str:
        return self.action.statusTip() if self.action else ""

    def rank(self, words: Sequence[str]) -> int | None:
        """How well the row matches the search words: 0 by shortcut, 1 by name, 2 by any text; None if not."""
        everything = " ".join([self.name, self.place, self.keys, self.tip])
        texts = self.keys.casefold().split(", "), self.name.casefold(), everything.casefold()
        return next((rank for rank, text in enumerate(texts) if all(word in text for word in words)), None)


class ActionList(Dialog):
    def __init__(self, parent: QWidget, rows: Sequence[ListedAction]) -> None:
        super().__init__(parent, tr("Actions and Keys"), tr("Run"))
        self._rows, self._found = rows, list(rows)
        line = self.fontMetrics().height()
        self.search = QLineEdit(placeholderText=tr("Type what you want to do"), clearButtonEnabled=True)
        self.search.setAccessibleName(self.search.placeholderText())
        self.tree = with_properties(QTreeWidget(), rootIsDecorated=False, accessibleName=self.windowTitle())
        self.tree.setHeaderLabels([tr("Action"), tr("Where"), tr("Keys or mouse")])
        self.tree.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.tree.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.tip = with_properties(Label(name="quiet", wrap=True), minimumHeight=line * 2)
        self.set_body(self.search, self.tree, self.tip)
        self.resize(min(line * 52, parent.width()), min(line * 36, parent.height()))
        self.search.textChanged.connect(self._filter)
        self.tree.currentItemChanged.connect(self._on_row_changed)
        self.tree.itemDoubleClicked.connect(self.accept_button.click)
        self._filter()

    @property
    def chosen(self) -> ListedAction | None:
        index = self.tree.currentIndex().row()
        return self._found[index] if 0 <= index < len(self._found) else None

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Let the arrow keys move through the list while the search field keeps the focus."""
        if event.key() in LIST_KEYS:
            self.tree.keyPressEvent(event)
        else:
            super().keyPressEvent(event)

    def _filter(self) -> None:
        words = self.search.text().casefold().split()
        ranks = [(rank, row) for row in self._rows if (rank := row.rank(words)) is not None]
        self.tree.clear()
        self._found = [row for _, row in sorted(ranks, key=lambda pair: pair[0])]
        quiet = self.palette().brush(QPalette.ColorRole.PlaceholderText)
        for row in self._found:
            item = QTreeWidgetItem(self.tree, [row.name, row.place, row.keys])
            item.setForeground(1, quiet)
            if row.action and not row.can_run:
                item.setForeground(0, quiet)
        self.tree.setCurrentIndex(self.tree.model().index(0, 0))
        self._on_row_changed()

    def _on_row_changed(self) -> None:
        row = self.chosen
        self.accept_button.setEnabled(bool(row and row.can_run))
        if row is None:
            self.tip.setText(tr("No action has these words."))
        elif row.action and not row.can_run:
            self.tip.setText(" ".join([row.tip, tr("It cannot be used just now.")]).strip())
        else:
            self.tip.setText(row.tip)


def choose_and_run(window: QWidget, menus: Sequence[Menu], actions: Mapping[str, QAction]) -> None:
    rows = [
        ListedAction(title, without_mnemonic(menu.title), ", ".join(key_names(row.keys)), actions[row.name])
        for menu in menus
        for title, row in menu.actions()
    ]
    dialog = ActionList(window, [*rows, *_mouse_rows()])
    run_modally(dialog)
    if dialog.chosen and dialog.chosen.action:
        dialog.chosen.action.trigger()


def _mouse_rows() -> Iterator[ListedAction]:
    places = {
        tr("Grid"): [
            (tr("Paint, or move S or E"), tr("Left drag")),
            (tr("Dig where the left button builds, and the reverse"), tr("Right drag")),
            (tr("Go on drawing on another level"), tr("Wheel, PgUp or PgDn while dragging")),
            (tr("Line from the last stroke"), tr("Shift+click")),
            (tr("Follow the route to another level"), tr("{key}+click on a stair", key=CTRL)),
            (tr("Move the side views"), tr("{key}+drag", key=CTRL)),
            (tr("Pan"), tr("Space+drag, middle drag, scroll")),
            (tr("Zoom at the pointer"), tr("{key}+wheel, pinch", key=CTRL)),
        ],
        tr("Lists"): [
            (tr("Choose several levels or dungeons"), tr("Shift+click, {key}+click", key=CTRL)),
            (tr("Reorder levels or dungeons"), tr("Left drag")),
        ],
        tr("3D"): [
            (tr("Orbit"), tr("Left drag")),
            (tr("Pan"), tr("Middle or right drag")),
            (tr("Zoom"), tr("Wheel, pinch")),
            (tr("Space between levels"), tr("Shift+wheel")),
            (tr("Go to a level"), tr("Click")),
        ],
        tr("While Presenting"): [(tr("Change a wall, or move S or E"), tr("Click, left drag"))],
    }
    for place, rows in places.items():
        yield from (ListedAction(name, place, keys) for name, keys in rows)
