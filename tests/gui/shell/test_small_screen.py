"""Everything fits a lab laptop, whose screen of 1366×768 has 1024×576 points at 133%."""

import pytest
from PySide6.QtCore import QSize
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog, QWidget

from dungeon_studio.core.translation import LANGUAGES
from dungeon_studio.gui.widgets.dialog import Dialog

ROOM = QSize(1016, 544)
"""The screen, less a window's frame and title bar."""


def fits(widget):
    least = widget.minimumSize().expandedTo(
        widget.minimumSizeHint() if widget.minimumSize().isEmpty() else QSize()
    )
    return least.boundedTo(ROOM) == least


@pytest.mark.qt_log_ignore("occurs outside target window")
@pytest.mark.parametrize("language", LANGUAGES, ids=lambda language: language.code)
def test_every_dialog_and_panel_fits(english_afterwards, speak, launch, language):
    speak(language)
    user = launch()

    def look(dialog):
        if not isinstance(dialog, QFileDialog | QPrintDialog):
            seen.add(type(dialog))
            screen = dialog.screen().availableSize()
            if not fits(dialog) or dialog.height() > screen.height():
                too_large[name] = dialog.minimumSizeHint(), dialog.size()
        dialog.reject()

    seen, too_large, user.replies.otherwise = set(), {}, look
    user.window.resize(ROOM)
    user.keys("Q", "F8")
    for name, action in user.actions.by_name.items():
        if name not in ("close", "quit", "by_dequeue", "side_views", "present") and "theme" not in name:
            user.given("S..# .#.. ..#. / #... .##. ...E")
            action.trigger()
            QApplication.processEvents()
            for dialog in filter(QDialog.isVisible, user.window.findChildren(QDialog)):
                look(dialog)
            if not fits(user.window):
                too_large.setdefault("the window", (name, user.window.minimumSizeHint()))
            user.state.editor.end_modes()
    assert too_large == {}
    assert len(seen) >= 5


@pytest.mark.parametrize("keys", ["Q F8 F5 Right", "F8 F5 Q Right Q Q F2"])
def test_the_queue_and_the_side_views_leave_the_play_buttons_in_the_window(user, keys):
    user.window.resize(ROOM)
    user.keys(*keys.split())
    controls = user.views.playback_bar.controls
    assert user.window.size() == ROOM
    assert controls.isVisible()
    assert user.window.rect().contains(controls.mapTo(user.window, controls.rect().bottomRight()))


def test_a_dialog_that_would_like_more_room_than_the_screen_has_opens_within_it(qtbot):
    class Large(QWidget):
        def sizeHint(self):
            return QSize(5000, 5000)

    qtbot.addWidget(dialog := Dialog(None, "", None))
    dialog.set_body(Large())
    dialog.resize(dialog.sizeHint())
    assert dialog.size().boundedTo(dialog.screen().availableSize()) == dialog.size()
