"""All text of the text pane is marked for translation. The fixture `tour` checks what each test shows."""

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QPlainTextEdit

from dungeon_studio.gui.features.text_pane.pane import TextPane
from support.tour import ESCAPE


def test_typing_a_fault(tour):
    tour.user.given(ESCAPE)
    tour.choose("text_pane")
    box = tour.user.window.findChild(TextPane).findChild(QPlainTextEdit)
    box.setFocus()
    QTest.keyClicks(box, "7 ")
    tour.choose("fit", "save", "undo", "text_pane")
