"""The top of the Test panel: the program or its pasted output, what to test on, and Run."""

from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtGui import QGuiApplication, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QComboBox, QDoubleSpinBox, QLineEdit, QTabBar, QWidget

from dungeon_studio.core.tester.command_line import is_class, parse_words, submission_of
from dungeon_studio.core.translation import tr
from dungeon_studio.gui.features.tester.inputs import InputChoice
from dungeon_studio.gui.widgets.labels import Label
from dungeon_studio.gui.widgets.layouts import column, container, push_button, row, text_box, with_properties

PROGRAM_TAB = 0


class Form(QWidget):
    choose_files = Signal()
    choose_folder = Signal()
    run = Signal()
    cancel = Signal()
    copy_input = Signal()
    save_input = Signal()
    compare = Signal()
    text_pasted = Signal(str)
    """Emitted when several lines are pasted where the name of a program belongs."""

    def __init__(self, program: str, time_limit: float) -> None:
        super().__init__()
        self._is_running = False
        self.tabs = with_properties(
            QTabBar(), accessibleName=tr("How to test"), drawBase=False, expanding=False
        )
        self.tabs.addTab(tr("Run a Program"))
        self.tabs.addTab(tr("Paste Its Output"))
        self.program = QLineEdit(program, placeholderText=tr("Source file or command"))
        # A file that is dropped on it goes on to the window, and is not typed in as a URL.
        with_properties(self.program, accessibleName=tr("Source file or command"), acceptDrops=False)
        self.output = text_box(tr("Your program's output"))
        self.output.setPlaceholderText(tr("Run your program on the input, and paste its output here."))
        self.test_on = with_properties(QComboBox(), accessibleName=tr("Test on"))
        self.time_limit = QDoubleSpinBox(minimum=0.1, maximum=600, decimals=1, value=time_limit, suffix=" s")
        with_properties(self.time_limit, accessibleName=tr("Time limit"), toolTip=tr("Time limit"))
        self.time_limit.setPrefix(tr("Limit") + " ")
        self.button = push_button("", self._on_button_clicked)
        self.button.setDefault(True)

        files = push_button(tr("Files…"), self.choose_files.emit)
        files.setToolTip(tr("Choose a source file or a program, or several source files."))
        folder = push_button(tr("Folder…"), self.choose_folder.emit)
        folder.setToolTip(tr("Choose a folder with the source files of a class."))
        copy = push_button(tr("Copy Input"), self.copy_input.emit)
        save = push_button(tr("Save Input…"), self.save_input.emit)
        self.output.setFixedHeight(2 * copy.sizeHint().height() + 6)
        self.button.setMinimumWidth(self.fontMetrics().horizontalAdvance(tr("Compare")) + 12)
        choice = row(Label(tr("Test on")), self.test_on, spacing=6)
        choice.setStretch(1, 1)
        self._rows = (
            row(self.program, row(files, folder, spacing=6), spacing=6),
            row(self.output, column(copy, save, spacing=6), spacing=6),
            row(choice, row(self.time_limit, self.button, spacing=6), spacing=6),
        )
        self.folder = Label(name="quiet", wrap=True)
        self._pages = container(column(self._rows[0], self.folder, spacing=2)), container(self._rows[1])
        self.setLayout(column(*self._pages, self._rows[2], spacing=6))
        self.setMinimumWidth(self.time_limit.minimumSizeHint().width() + self.button.minimumWidth() + 6)
        self.program.returnPressed.connect(self._on_return_pressed)
        self.program.textEdited.connect(self._on_program_edited)
        self.program.textChanged.connect(self._refresh)
        self.tabs.currentChanged.connect(self._refresh)
        self._refresh()

    @property
    def choice(self) -> InputChoice:
        return list(InputChoice)[self.test_on.currentIndex()]

    def offer_choices(self, *, has_set: bool) -> None:
        chosen = self.test_on.currentIndex()
        self.test_on.clear()
        self.test_on.addItems(
            [tr(each.value) for each in InputChoice if has_set or each is not InputChoice.SET]
        )
        self.test_on.setCurrentIndex(chosen if 0 <= chosen < self.test_on.count() else 0)

    def show_running(self, *, running: bool) -> None:
        self._is_running = running
        self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """In a narrow panel, the two halves of each row stand one above the other."""
        is_narrow = self.width() < 2 * self.minimumWidth()
        direction = QBoxLayout.Direction.TopToBottom if is_narrow else QBoxLayout.Direction.LeftToRight
        for each in self._rows:
            each.setDirection(direction)
            each.setStretch(0, 0 if is_narrow else 1)

    def _refresh(self) -> None:
        for index, page in enumerate(self._pages):
            page.setVisible(index == self.tabs.currentIndex())
        runs = self.tabs.currentIndex() == PROGRAM_TAB
        self.folder.setText(tr("This command runs in {folder}", folder=Path.cwd()))
        self.folder.setVisible(_is_command(self.program.text()))
        self.time_limit.setVisible(runs)
        self.button.setText(tr("Cancel") if self._is_running else tr("Run") if runs else tr("Compare"))
        self.button.setEnabled(self._is_running or not runs or bool(self.program.text().strip()))

    def _on_button_clicked(self) -> None:
        start = self.run if self.tabs.currentIndex() == PROGRAM_TAB else self.compare
        (self.cancel if self._is_running else start).emit()

    def _on_program_edited(self, text: str) -> None:
        if "\n" in text.strip():
            self.text_pasted.emit(QGuiApplication.clipboard().text())

    def _on_return_pressed(self) -> None:
        if self.program.text().strip():
            self.run.emit()


def _is_command(text: str) -> bool:
    with suppress(ValueError):
        return not is_class(words := parse_words(text)) and isinstance(submission_of(words), list)
    return False
