import gc
import os
import subprocess
import sys
import threading

import pytest
from PySide6.QtCore import QEvent, QLibraryInfo, QTranslator
from PySide6.QtGui import QPainter

from dungeon_studio.core.translation import ENGLISH, Language, use_catalogue
from dungeon_studio.gui.drawing.text import text_size
from dungeon_studio.gui.shell.application import Application
from dungeon_studio.gui.shell.language import has_font
from support.tour import PseudoLanguage, Tour
from support.user import Replies, User


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """Settings and recovery copies of the test's own."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("DUNGEON_STUDIO_HOME", str(folder))
    return folder


@pytest.fixture
def replies(qapp):
    replies = Replies()
    yield replies
    replies.stop()


@pytest.fixture
def launch(qapp, qtbot, replies):
    """Starts the program, as often as the test likes. Nothing of it may be left running afterwards."""
    applications, palette = [], qapp.palette()

    def start(path=None):
        applications.append(Application(qapp))
        user = User(applications[-1], applications[-1].start(path), qtbot, replies)
        user.window.resize(1340, 720)
        qapp.processEvents()
        return user

    # Closing a window runs the collector, which would otherwise go through every object of the test run.
    gc.collect()
    gc.freeze()
    gc.disable()  # as in the program
    yield start
    for application in applications:
        for controller in list(application.controllers):
            controller.close()
        application.deleteLater()
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    qapp.setPalette(palette)
    gc.collect(1)
    gc.enable()
    for thread in threading.enumerate():
        if thread.name == "job":
            thread.join(60)  # numba may still be loading, which no window waits for
    assert [thread for thread in threading.enumerate() if thread.name == "job"] == []


@pytest.fixture
def user(launch):
    return launch()


@pytest.fixture
def english_afterwards(qapp):
    font, english = qapp.font(), ENGLISH.catalogue()
    yield
    use_catalogue(english)
    qapp.setFont(font)
    text_size.cache_clear()


@pytest.fixture
def tour(english_afterwards, launch, qapp, monkeypatch, tmp_path):
    """A Tour of a window in the made-up language. All text that it sees must be marked for translation."""

    def draw_text(painter, *arguments):
        painted.update(each for each in arguments if isinstance(each, str))
        return real_draw_text(painter, *arguments)

    painted, real_draw_text, pseudo = set(), QPainter.drawText, PseudoLanguage()
    monkeypatch.setattr(QPainter, "drawText", draw_text)
    monkeypatch.setattr(Language, "catalogue", lambda _: pseudo)
    monkeypatch.chdir(tmp_path)  # which the Test panel names
    qts_own = QTranslator()
    assert qts_own.load("qtbase_zh_CN", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
    qapp.installTranslator(qts_own)
    tour = Tour(launch(), tmp_path, painted)
    yield tour
    qapp.removeTranslator(qts_own)
    assert not tour.unmarked, "\n".join(f"{place}: {text!r}" for text, place in tour.unmarked.items())


# The real program. `then` runs once the first window, `window`, is there.
PROGRAM = """
import sys
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from dungeon_studio.gui.launch import main
from dungeon_studio.gui.shell.application import Application

def start(self, path, start=Application.start):
    {before}
    window = start(self, path)
    {then}

Application.start = start
sys.exit(main())
"""


@pytest.fixture
def program(home):
    """Starts the real program in a process of its own."""

    def start(*arguments, before="", then="", **options):
        command = [sys.executable, "-u", "-c", PROGRAM.format(before=before, then=then), *map(str, arguments)]
        started.append(subprocess.Popen(command, cwd=home, stdout=subprocess.PIPE, **options))
        return started[-1]

    started = []
    yield start
    for process in started:
        with process:
            process.kill()


@pytest.fixture
def speak(monkeypatch):
    """Makes a language the system's."""

    def speak(language):
        if not has_font(language):
            (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs a font for {language.code}")
        monkeypatch.setenv("LANGUAGE", language.code)
        text_size.cache_clear()

    return speak
