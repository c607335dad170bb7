"""Text that could not be read, with the cursor on the fault."""

from PySide6.QtGui import QColor, QTextCursor, QTextFormat
from PySide6.QtWidgets import QTextEdit, QWidget

from dungeon_studio.core.text.errors import FormatError
from dungeon_studio.gui.drawing.theme import current_theme
from dungeon_studio.gui.widgets.dialog import Dialog
from dungeon_studio.gui.widgets.labels import Label
from dungeon_studio.gui.widgets.parts import text_box

LINES_AROUND = 500
MOST_CHARACTERS = 300_000


class RepairDialog(Dialog):
    """Of a long text it shows only the lines near the fault, since a text box is slow to fill."""

    def __init__(self, parent: QWidget, name: str, text: str, error: FormatError) -> None:
        super().__init__(parent, "Repair Text", "Try Again")
        begin, fault, end = _excerpt(text, error.line)
        self._before, self._after = text[:begin], text[end:]
        self.box = text_box("Text to repair")
        self.box.setPlainText(text[begin:end])
        self.cause = Label(
            f"{name}, line {error.line}, column {error.column}: {error.cause}", "cause", wrap=True
        )
        advice = "Mend the text and try again. A file changes only when you save."
        if self._before or self._after:
            advice += " Only the lines near the fault are shown."
        self.set_body(self.cause, self.box, Label(advice, "quiet", wrap=True))
        self.resize(620, 500)
        cursor = self.box.textCursor()
        up_to_fault = text[begin : fault + error.column - 1]
        cursor.setPosition(
            min(
                len(up_to_fault.encode("utf-16-le", "replace")) // 2, self.box.document().characterCount() - 1
            )
        )
        self.box.setTextCursor(cursor)
        self._highlight(cursor)
        self.box.setFocus()
        self.box.setCenterOnScroll(True)

    @property
    def text(self) -> str:
        return self._before + self.box.toPlainText() + self._after

    def _highlight(self, cursor: QTextCursor) -> None:
        line = QTextEdit.ExtraSelection()
        line.cursor = cursor
        line.format.setBackground(QColor(current_theme().notice))
        line.format.setProperty(QTextFormat.Property.FullWidthSelection, True)
        self.box.setExtraSelections([line])


def _excerpt(text: str, line: int) -> tuple[int, int, int]:
    """Where the excerpt begins, where the faulty line does, and where the excerpt ends."""
    fault = passed = 0
    while passed + (more := text.count("\n", fault, fault + 2**20)) < line - 1 and fault < len(text):
        fault, passed = fault + 2**20, passed + more
    for _ in range(line - 1 - passed):
        fault = text.find("\n", fault) + 1 or len(text)
    begin = end = fault
    for _ in range(LINES_AROUND):
        if begin and fault - begin < MOST_CHARACTERS // 2:
            begin = text.rfind("\n", 0, begin - 1) + 1
        end = text.find("\n", end) + 1 or len(text)
    return max(begin, fault - MOST_CHARACTERS), fault, min(end, fault + MOST_CHARACTERS)
