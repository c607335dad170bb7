"""A seeded random walk over every action, the menus and the pointer."""

import os
import random
import re

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox

from dungeon_studio.core.generators.catalog import generate
from dungeon_studio.gui.features.try_it.feature import TryIt
from dungeon_studio.gui.views.canvas.widget import Canvas
from support import reference
from support.user import CTRL, LEFT, PLAIN, RIGHT, SHIFT, type_file_name

STEPS = 250
ENDING = {"close", "quit"}


class Walk:
    def __init__(self, user, seed, folder):
        self.user, self.random, self.folder = user, random.Random(seed), folder
        self.unvisited = sorted(user.actions.by_name.keys() - ENDING)
        self.random.shuffle(self.unvisited)
        user.replies.otherwise = self.reply
        user.document.loaded.connect(self.remember_first)
        user.flows.files.open_untitled(generate("random", (3, 4, 5), seed, count=2))

    def remember_first(self):
        if not self.user.steps:
            self.first = self.user.document.dungeons

    def reply(self, dialog):
        if isinstance(dialog, QMessageBox):
            self.random.choice(dialog.buttons()).click()
        elif isinstance(dialog, QFileDialog):
            name = self.folder / self.random.choice("abc")
            type_file_name(dialog, name)
            saves = dialog.acceptMode() == QFileDialog.AcceptMode.AcceptSave
            dialog.accept() if saves and self.random.random() < 0.8 else dialog.reject()
        elif isinstance(dialog, QPrintDialog):  # the machine may have a real printer
            dialog.reject()
        else:
            dialog.done(self.random.randrange(2))

    def action(self):
        actions = self.user.actions.by_name
        name = self.unvisited.pop() if self.unvisited else self.random.choice(sorted(actions.keys() - ENDING))
        actions[name].trigger()

    def menu(self):
        """Open a menu, let the program run under it, and close it."""
        menu = self.random.choice(self.user.window.menuBar().actions()).menu()
        place = self.user.document.place
        menu.popup(QPoint())
        QTest.qWait(20)
        menu.close()
        assert self.user.document.place == place

    def row(self):
        rows = self.random.choice([self.user.views.levels, self.user.views.dungeons])
        if rows.isVisible() and (count := rows.model().rowCount()):
            self.user.click_row(rows, self.random.randrange(count), self.random.choice([PLAIN, SHIFT, CTRL]))

    def drop(self):
        """Drop rows in their list, or text on the window."""
        user = self.user
        if self.random.randrange(3) == 0:
            user.window.text_dropped.emit(self.random.choice(["1 1 2\nSE\n", "##\n"]))
        elif user.document.dungeons:
            user.drop_rows(
                self.random.choice([user.views.levels, user.views.dungeons]), self.random.randrange(4)
            )

    def stroke(self):
        """A drag, sometimes with an action in the middle of it."""
        user = self.user
        if canvases := [each for each in user.window.findChildren(Canvas) if each.isVisible()]:
            area = self.random.choice(canvases).viewport()
            pixels = [QPoint(*map(self.random.randrange, area.size().toTuple())) for _ in range(3)]
            button = self.random.choice([LEFT, LEFT, RIGHT])
            user.send(QTest.mousePress, area, pixels[0], button, self.random.choice([PLAIN, PLAIN, SHIFT]))
            user.send(QTest.mouseMove, area, pixels[1])
            if self.random.random() < 0.3:
                self.action()
            user.send(QTest.mouseRelease, area, pixels[2], button)

    def check_verdict(self):
        user = self.user
        shown = re.match(r"Trapped|(?:Escaped in )?(\d+) minute", user.verdict)  # also beside an old answer
        if shown and not user.state.solver.is_pending:
            assert (shown[1] and int(shown[1])) == reference.minutes(user.document.current)


@pytest.mark.qt_log_ignore("occurs outside target window")  # the offscreen screen is very small
@pytest.mark.parametrize("seed", range(int(os.environ.get("DUNGEON_WALKS", 3))))
def test_nothing_fails_the_verdict_is_true_and_undo_gives_the_first_dungeons(user, tmp_path, seed):
    user.state.settings.set("folder", str(tmp_path))
    walk = Walk(user, seed, tmp_path)
    for _ in range(STEPS):
        exercise, dungeons = user.feature(TryIt).exercise, user.document.dungeons
        walk.random.choices([walk.action, walk.stroke, walk.row, walk.menu, walk.drop], [14, 5, 2, 1, 2])[0]()
        QApplication.processEvents()
        assert user.document.dungeons is dungeons or not (exercise and user.feature(TryIt).is_on)
        walk.check_verdict()
    assert walk.unvisited == []
    user.replies.otherwise = "Keep"
    user.state.editor.end_modes()
    user.state.editor.finish()
    while user.steps:
        user.document.undo()
    assert user.document.dungeons == walk.first
