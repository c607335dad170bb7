"""Text that could not be read, with the cursor on the fault."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from dungeon_studio.core.text.errors import FormatError, index_of
from dungeon_studio.core.translation import tr
from dungeon_studio.gui.widgets.dialog import Dialog
from dungeon_studio.gui.widgets.judge_text_box import JudgeTextBox
from dungeon_studio.gui.widgets.labels import Label

CHARACTERS_AROUND = 16_000


class RepairDialog(Dialog):
    """An editor for faulty text. Of a long text it shows only a part, since a text box is slow to fill."""

    def __init__(self, parent: QWidget, name: str, text: str, error: FormatError) -> None:
        super().__init__(parent, tr("Repair Text"), tr("Try Again"))
        fault = index_of(error, text)
        begin, end = _excerpt(text, fault)
        self._before, self._after = text[:begin], text[end:]
        self.box = JudgeTextBox(tr("Text to repair"))
        self.box.setPlainText(text[begin:end])
        self.cause = Label(tr("{name}, {error}", name=name, error=error), "cause", wrap=True)
        advice = tr("Mend the text and try again. A file changes only when you save.")
        if self._before or self._after:
            advice += " " + tr("Only the text near the fault is shown.")
        self.set_body(self.cause, self.box, Label(advice, "quiet", wrap=True))
        self.resize(620, 500)
        cursor = self.box.cursor_at(fault - begin)
        self.box.setTextCursor(cursor)
        self.box.mark_fault(cursor)
        self.box.setFocus()
        self.box.setCenterOnScroll(True)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        QTimer.singleShot(0, self, self._reveal_fault)  # once the box has its size

    def _reveal_fault(self) -> None:
        self.box.centerCursor()
        self.box.viewport().repaint()  # a box learns how wide its lines are only as it paints them
        across = self.box.horizontalScrollBar()
        across.setValue(across.value() + self.box.cursorRect().x() - self.box.viewport().width() // 2)

    @property
    def text(self) -> str:
        return self._before + self.box.toPlainText() + self._after


def _excerpt(text: str, fault: int) -> tuple[int, int]:
    """Where the excerpt round the fault begins and ends."""
    first, last = max(fault - CHARACTERS_AROUND, 0), min(fault + CHARACTERS_AROUND, len(text))
    # Only the faulty line may be cut, since any other would then look faulty too.
    if first:
        first = text.find("\n", first - 1, fault) + 1 or first
    if last < len(text):
        last = text.rfind("\n", fault, last) + 1 or last
    return first, last
