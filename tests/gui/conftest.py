import gc
import threading

import pytest
from PySide6.QtCore import QEvent

from dungeon_studio.gui.shell.application import Application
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
