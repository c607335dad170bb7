"""Drives a window as a person would: by mouse and key events, and by answering its dialogs."""

from pathlib import Path

from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QTimer
from PySide6.QtGui import QDropEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QLabel,
    QLineEdit,
    QListView,
    QMenu,
    QProgressDialog,
)

from dungeon_studio.gui.state.edit_limits import Editing
from dungeon_studio.gui.views.canvas.widget import Canvas
from dungeon_studio.gui.widgets.idle import idle_queue
from support import drawn

LEFT, MIDDLE, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.MiddleButton, Qt.MouseButton.RightButton
PLAIN, SHIFT, CTRL = (getattr(Qt.KeyboardModifier, name + "Modifier") for name in ("No", "Shift", "Control"))
PATIENCE_MS = 120_000  # a report can take 200 runs of a program, and Wine starts only four a second


def press_button(parent, text):
    buttons = parent.findChildren(QAbstractButton)
    (button,) = [each for each in buttons if each.text().replace("&", "") == text and each.isVisible()]
    QTest.mouseClick(button, LEFT, pos=QPoint(8, button.height() // 2))


def choose_entry(menu, text):
    (action,) = [each for each in menu.actions() if each.text().replace("&", "") == text]
    QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(action).center())


def type_file_name(dialog, name):
    # Until the box has the focus, Qt keeps a suggested file selected, and takes that over the typed name.
    dialog.findChild(QListView, "listView").clearSelection()
    dialog.findChild(QLineEdit, "fileNameEdit").setText(str(name))


class Replies:
    """Gives each modal dialog or menu the next reply: a text to click, a path to choose, or a function."""

    def __init__(self):
        self.pending, self.seen, self.faults = [], [], []
        self.on_progress = None
        self.otherwise = None
        """The reply when none is pending."""
        self._timer = QTimer(interval=5)
        self._timer.timeout.connect(self._look)
        self._timer.start()

    def stop(self):
        self._timer.stop()
        assert not self.faults
        assert not self.pending

    def _look(self):
        dialog = QApplication.activeModalWidget()
        if isinstance(popup := QApplication.activePopupWidget(), QMenu) and self.pending:
            dialog = popup
        if dialog is not None and not dialog.property("answered"):
            dialog.setProperty("answered", True)
            QTimer.singleShot(0, dialog, lambda: self._answer(dialog))

    def _answer(self, dialog):
        if isinstance(dialog, QProgressDialog):
            if self.on_progress:
                self.on_progress(dialog)
            return
        self.seen.append("\n".join(label.text() for label in dialog.findChildren(QLabel)))
        try:
            reply = self.pending.pop(0) if self.pending or not self.otherwise else self.otherwise
            if isinstance(reply, Path):
                type_file_name(dialog, reply)
                dialog.accept()
            elif isinstance(reply, str) and isinstance(dialog, QMenu):
                choose_entry(dialog, reply)
            elif isinstance(reply, str):
                press_button(dialog, reply)
            else:
                reply(dialog)
        except Exception as error:
            self.faults.append((self.seen[-1], error))
            dialog.close()


def catch_up():
    """Let the side panels catch up, as they do before a person can look at them."""
    QApplication.processEvents()
    for _ in range(len(idle_queue().waiting)):
        idle_queue().start(0)
        QApplication.processEvents()


class User:
    def __init__(self, application, controller, qtbot, replies):
        self.application, self.controller, self.qtbot, self.replies = application, controller, qtbot, replies
        self.window, self.state, self.flows = controller.window, controller.workspace, controller.flows
        self.views, self.actions, self.canvas = controller.views, controller.actions, controller.centre.canvas
        self.document, self.options = self.state.document, self.state.options

    def given(self, *pictures):
        editing, self.document.editing = self.document.editing, Editing.EVERYTHING  # even in a presentation
        self.flows.files.open_untitled([drawn.dungeon(picture) for picture in pictures])
        self.document.editing = editing
        catch_up()

    @property
    def picture(self):
        return drawn.picture(self.document.current)

    @property
    def pictures(self):
        return [drawn.picture(each) for each in self.document.dungeons]

    @property
    def verdict(self):
        return self.views.playback_bar.verdict.text()

    @property
    def notice(self):
        return self.views.notices.text if self.views.notices.isVisible() else ""

    @property
    def steps(self):
        return len(self.document.history.done)

    @property
    def is_solving(self):
        return self.state.solver._job.is_running

    @property
    def position(self):
        """Playback's position; None while it is stopped."""
        return self.state.playback.position if self.state.playback.moment else None

    def feature(self, kind):
        return self.window.findChild(kind)

    def will(self, *replies):
        self.replies.pending += replies

    def until(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE_MS)
        catch_up()

    def keys(self, *sequences):
        for sequence in sequences:
            if not self.window.isActiveWindow():
                self.window.activateWindow()
                self.until(self.window.isActiveWindow)
            QTest.keySequence(self.window.windowHandle(), QKeySequence(sequence))
            catch_up()

    def choose(self, name):
        """An entry of a menu."""
        action = self.actions.by_name[name]
        assert action.isEnabled()
        action.trigger()
        catch_up()

    def present(self):
        self.keys("F11")
        assert self.window.isFullScreen() and self.options.presenting.value

    def solve(self):
        self.keys("F5")
        self.until(lambda: not self.is_solving)
        self.until(lambda: not self.state.model.foresight._counting.is_running)

    # The pointer, over a widget's pixel

    def send(self, kind, widget, pixel, button=LEFT, modifier=PLAIN):
        point = widget.mapTo(self.window, pixel)
        if kind is QTest.mouseMove:
            kind(self.window.windowHandle(), point)
        else:
            kind(self.window.windowHandle(), button, modifier, point)
        catch_up()

    def drag_over(self, widget, *pixels, button=LEFT):
        self.send(QTest.mousePress, widget, pixels[0], button)
        for pixel in pixels[1:]:
            self.send(QTest.mouseMove, widget, pixel)
        self.send(QTest.mouseRelease, widget, pixels[-1], button)

    def click_row(self, rows, row, modifier=PLAIN):
        pixel = rows.visualRect(rows.model().index(row, 0)).center()
        for kind in (QTest.mousePress, QTest.mouseRelease):
            self.send(kind, rows.viewport(), pixel, LEFT, modifier)

    def drag_row(self, rows, source, target):
        """What Qt does at the drop. The offscreen platform has no drags, so the real pointer tests those."""
        self.click_row(rows, source)
        self.drop_rows(rows, target + (target > source))

    def drop_rows(self, rows, before):
        point = QPointF(50, before * rows.row_height - rows.verticalOffset())
        rows.dropEvent(QDropEvent(point, Qt.DropAction.MoveAction, QMimeData(), LEFT, PLAIN))

    def open_context_menu(self, rows, row):
        """Right-click a row. The menu runs modally, so `will` must have a reply for it."""
        pixel = rows.visualRect(rows.model().index(row, 0)).center()
        for kind in (QTest.mousePress, QTest.mouseRelease):
            self.send(kind, rows.viewport(), pixel, RIGHT)

    def menu(self, title):
        (menu,) = [each for each in self.window.findChildren(QMenu) if each.title().replace("&", "") == title]
        return menu

    # The pointer, over cells: (row, column) on the current level, or (level, row, column)

    def use(self, plane):
        """Point at the canvas of this plane from now on."""
        (self.canvas,) = [each for each in self.window.findChildren(Canvas) if each.plane is plane]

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
        image, side = self.canvas.grab().toImage(), self.canvas.view_box.cell
        point = self.pixel(cell) + QPoint(round(-side * 0.41), round(side * 0.41))
        return image.pixelColor(point * image.devicePixelRatio()).name()
