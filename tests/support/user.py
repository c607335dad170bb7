"""Drives a window as a person would: by mouse and key events, and by answering its dialogs."""

from pathlib import Path

from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QLineEdit

from dungeon_studio.gui.flows.waiter import ProgressDialog
from support import drawn

LEFT, MIDDLE, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.MiddleButton, Qt.MouseButton.RightButton
PLAIN, SHIFT, CTRL = (getattr(Qt.KeyboardModifier, name + "Modifier") for name in ("No", "Shift", "Control"))
PATIENCE_MS = 30_000


def press_button(parent, text):
    buttons = parent.findChildren(QAbstractButton)
    (button,) = [each for each in buttons if each.text().replace("&", "") == text and each.isVisible()]
    QTest.mouseClick(button, LEFT, pos=QPoint(8, button.height() // 2))


class Replies:
    """Gives each modal dialog the next reply: a button's text, a path for a file dialog, or a function."""

    def __init__(self):
        self.pending, self.seen, self.faults = [], [], []
        self.on_progress = None
        self._timer = QTimer(interval=5)
        self._timer.timeout.connect(self._look)
        self._timer.start()

    def stop(self):
        self._timer.stop()
        assert not self.faults
        assert not self.pending

    def _look(self):
        dialog = QApplication.activeModalWidget()
        if dialog is not None and not dialog.property("answered"):
            dialog.setProperty("answered", True)
            QTimer.singleShot(0, dialog, lambda: self._answer(dialog))

    def _answer(self, dialog):
        if isinstance(dialog, ProgressDialog):
            if self.on_progress:
                self.on_progress(dialog)
            return
        self.seen.append("\n".join(label.text() for label in dialog.findChildren(QLabel)))
        try:
            reply = self.pending.pop(0)
            if isinstance(reply, Path):
                dialog.findChild(QLineEdit, "fileNameEdit").setText(str(reply))
                dialog.accept()
            elif isinstance(reply, str):
                press_button(dialog, reply)
            else:
                reply(dialog)
        except Exception as error:
            self.faults.append((self.seen[-1], error))
            dialog.reject()


class User:
    def __init__(self, controller, qtbot, replies):
        self.controller, self.window, self.work, self.document = (
            controller,
            controller.window,
            controller.work,
            controller.work.document,
        )
        self.qtbot, self.replies = qtbot, replies
        self.canvas = self.window.canvas

    def given(self, *pictures):
        self.controller.files.open_untitled([drawn.dungeon(picture) for picture in pictures])
        QApplication.processEvents()

    @property
    def picture(self):
        return drawn.picture(self.document.current)

    @property
    def pictures(self):
        return [drawn.picture(each) for each in self.document.dungeons]

    @property
    def verdict(self):
        return self.window.playback_bar.verdict.text()

    @property
    def notice(self):
        return self.window.notices.label.text() if self.window.notices.isVisible() else ""

    @property
    def steps(self):
        return len(self.document.history.done)

    def will(self, *replies):
        self.replies.pending += replies

    def until(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE_MS)

    def keys(self, *sequences):
        for sequence in sequences:
            if not self.window.isActiveWindow():
                self.window.activateWindow()
                self.until(self.window.isActiveWindow)
            QTest.keySequence(self.window.windowHandle(), QKeySequence(sequence))
            QApplication.processEvents()

    def choose(self, name):
        """An entry of a menu."""
        action = self.controller.actions.by_name[name]
        assert action.isEnabled()
        action.trigger()
        QApplication.processEvents()

    def solve(self):
        self.keys("F5")
        self.until(lambda: not self.work.solver.is_busy)
        self.until(lambda: self.window.search.currentIndex() == self.work.solver.is_current)

    # The pointer, over a widget's pixel

    def send(self, kind, widget, pixel, button=LEFT, modifier=PLAIN):
        point = widget.mapTo(self.window, pixel)
        if kind is QTest.mouseMove:
            kind(self.window.windowHandle(), point)
        else:
            kind(self.window.windowHandle(), button, modifier, point)
        QApplication.processEvents()

    def drag_over(self, widget, *pixels, button=LEFT):
        self.send(QTest.mousePress, widget, pixels[0], button)
        for pixel in pixels[1:]:
            self.send(QTest.mouseMove, widget, pixel)
        self.send(QTest.mouseRelease, widget, pixels[-1], button)

    def drag_row(self, rows, source, target=None):
        """Click a row of a list, or drag it to where another is."""
        pixels = [
            rows.visualRect(rows.model().index(row, 0)).center()
            for row in (source, target)
            if row is not None
        ]
        if target is not None:
            pixels[1] += QPoint(0, 6 if target > source else -6)
        self.drag_over(rows.viewport(), *pixels)

    # The pointer, over cells: (row, column) on the current level, or (level, row, column)

    def pixel(self, cell):
        return self.canvas.pixel_of((self.document.level, *cell)[-3:]).toPoint()

    def press(self, cell, button=LEFT, modifier=PLAIN):
        self.send(QTest.mousePress, self.canvas.viewport(), self.pixel(cell), button, modifier)

    def move(self, cell):
        self.send(QTest.mouseMove, self.canvas.viewport(), self.pixel(cell))

    def release(self, cell, button=LEFT, modifier=PLAIN):
        self.send(QTest.mouseRelease, self.canvas.viewport(), self.pixel(cell), button, modifier)

    def drag(self, *cells, button=LEFT, modifier=PLAIN):
        self.press(cells[0], button, modifier)
        for cell in cells[1:]:
            self.move(cell)
        self.release(cells[-1], button, modifier)

    click = drag

    def colour(self, cell):
        """What the screen shows near the cell's lower left corner, clear of lines and marks."""
        image, side = self.canvas.grab().toImage(), self.canvas.port.cell
        point = self.pixel(cell) + QPoint(round(-side * 0.41), round(side * 0.41))
        return image.pixelColor(point * image.devicePixelRatio()).name()
