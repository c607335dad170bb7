"""Shorthand for buttons, rows and text boxes."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from itertools import pairwise
from typing import TypeVar

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QFontDatabase, QFontInfo
from PySide6.QtWidgets import QBoxLayout, QLayout, QPlainTextEdit, QPushButton, QToolButton, QWidget

Widget = TypeVar("Widget", bound=QWidget)

STRETCH = None
Part = QWidget | QLayout | None
"""What a row or a column holds. None is STRETCH."""


def with_properties(widget: Widget, **properties: object) -> Widget:
    """Set these Qt properties, and return the widget. Qt's constructors take them too, but fail mypy."""
    for name, value in properties.items():
        if not widget.setProperty(name, value):
            raise TypeError(f"{type(widget).__name__} has no property {name} that can be {value!r}")
    return widget


def tool_button(action: QAction, side: int = 20) -> QToolButton:
    button = with_properties(QToolButton(), autoRaise=True, iconSize=QSize(side, side))
    button.setDefaultAction(action)
    button.setAccessibleName(action.iconText())
    button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    return button


def button_row(actions: Mapping[str, QAction], *names: str, side: int = 20) -> QBoxLayout:
    """A row of tool buttons for the named actions."""
    return row(*(tool_button(actions[name], side) for name in names), spacing=0)


def fit_by_steps(
    widget: QWidget, steps: int, arrange: Callable[[int], object], width: Callable[[], int]
) -> None:
    """Call `arrange` with 0, 1 and so on up to `steps`, each more compact, until `width` fits the widget."""
    for savings in range(steps + 1):
        arrange(savings)
        if width() <= widget.width():
            break


def show_labels(buttons: Iterable[QToolButton], *, shown: bool) -> None:
    style = Qt.ToolButtonStyle
    for button in buttons:
        button.setToolButtonStyle(style.ToolButtonTextBesideIcon if shown else style.ToolButtonIconOnly)


def push_button(text: str, clicked: Callable[[], object]) -> QPushButton:
    button = QPushButton(text, autoDefault=False)
    button.clicked.connect(lambda: clicked())
    return button


def text_box(name: str, read_only: bool = False) -> QPlainTextEdit:
    """A box for judge text or program output, with a fixed pitch and no wrapping."""
    box = QPlainTextEdit(readOnly=read_only, tabChangesFocus=True)
    box.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
    fixed = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
    fixed.setFamilies([QFontInfo(fixed).family(), *box.font().families()])  # for Han characters
    box.setFont(fixed)
    box.setAccessibleName(name)
    return box


def container(layout: QLayout) -> QWidget:
    """A plain widget that holds a layout."""
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def set_tab_order(*regions: QWidget) -> None:
    """Make Tab visit the controls of these regions, one region after another."""
    children = (child for region in regions for child in region.findChildren(QWidget))
    controls = (each for each in children if each.window() is regions[0].window() and not each.focusProxy())
    stops = (each for each in controls if each.focusPolicy() & Qt.FocusPolicy.TabFocus)
    for one, following in pairwise(stops):
        QWidget.setTabOrder(one, following)


def _box(direction: QBoxLayout.Direction, *parts: Part, spacing: int = 8, margin: int = 0) -> QBoxLayout:
    box = QBoxLayout(direction)
    box.setSpacing(spacing)
    box.setContentsMargins(margin, margin, margin, margin)
    for part in parts:
        if part is STRETCH:
            box.addStretch()
        elif isinstance(part, QLayout):
            box.addLayout(part)
        elif part is not None:
            box.addWidget(part)
    return box


row = partial(_box, QBoxLayout.Direction.LeftToRight)
column = partial(_box, QBoxLayout.Direction.TopToBottom)
