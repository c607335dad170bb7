"""Test My Solution: run a program here, or compare what it printed elsewhere."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QDoubleSpinBox, QLineEdit, QPlainTextEdit, QRadioButton, QTabWidget, QWidget

from dungeon_studio.core.translation import tr
from dungeon_studio.gui.widgets.dialog import Dialog
from dungeon_studio.gui.widgets.labels import Label
from dungeon_studio.gui.widgets.layouts import (
    STRETCH,
    column,
    container,
    push_button,
    row,
    text_box,
    with_properties,
)


class TesterDialog(Dialog):
    browse = Signal()
    run = Signal()
    copy_input = Signal()
    save_input = Signal()
    compare = Signal()

    def __init__(self, parent: QWidget, command: str, time_limit: float) -> None:
        super().__init__(parent, tr("Test My Solution"), None)
        self.built_in = with_properties(QRadioButton(tr("The &built-in tests")), checked=True)
        self.own = QRadioButton(tr("The &open document"))
        self.command = with_properties(QLineEdit(command), accessibleName=tr("Source file or command"))
        self.command.setPlaceholderText(tr("A C, C++, Java or Python file, or any command"))
        self.time_limit = QDoubleSpinBox(minimum=0.1, maximum=600, decimals=1, value=time_limit, suffix=" s")
        self.time_limit.setAccessibleName(tr("Time limit"))
        self.command.returnPressed.connect(self.run)
        self.output = text_box(tr("Your program's output"))
        self.output.setPlaceholderText(tr("Run your program on the input, and paste its output here."))
        self.report = text_box(tr("Result"), read_only=True)
        self.report.setLineWrapMode(QPlainTextEdit.LineWrapMode.WidgetWidth)
        self.report.setPlaceholderText(tr("The result appears here."))
        caution = tr(
            "It gets the input on standard input, and runs with all your rights: this is not a sandbox."
        )
        here = column(
            row(self.command, push_button(tr("Choose &File…"), self.browse.emit)),
            Label(caution, "quiet", wrap=True),
            STRETCH,
            row(Label(tr("Time limit")), self.time_limit, STRETCH, push_button(tr("&Run"), self.run.emit)),
            margin=12,
        )
        inputs = (
            push_button(tr("&Copy Input"), self.copy_input.emit),
            push_button(tr("&Save Input…"), self.save_input.emit),
        )
        elsewhere = column(
            self.output, row(*inputs, STRETCH, push_button(tr("Co&mpare"), self.compare.emit)), margin=12
        )
        self.tabs = with_properties(QTabWidget(), accessibleName=tr("How to test"), maximumHeight=190)
        self.tabs.addTab(container(here), tr("Run it here"))
        self.tabs.addTab(container(elsewhere), tr("Paste its output"))
        self.set_body(
            row(Label(tr("Test on")), self.built_in, self.own, STRETCH, spacing=14), self.tabs, self.report
        )
        self.command.setFocus()
        self.resize(680, 560)
