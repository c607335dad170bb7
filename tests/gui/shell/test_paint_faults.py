"""An exception in any painter is reported, and the real program lives on with the user's work."""

import json
import subprocess
import sys

from dungeon_studio.gui.state.recovery import RecoveryCopy
from support.drawn import picture

# The real program. It notes the painters that a repaint of the window calls, and then makes each one fail.
PROGRAM = """
import json, re, sys
from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication, QGraphicsView, QWidget
from dungeon_studio.gui.drawing import marks
from dungeon_studio.gui.launch import main
from dungeon_studio.gui.shell.application import Application

PAINTER = re.compile("paint$|paintEvent|paint_content|drawBackground|boundingRect|tickStrings|getPath")
painters, broken, reports = {}, [], []

def repaint(window, on_call=None):
    for view in window.findChildren(QGraphicsView):
        for item in view.items():
            item.update()
    for widget in window.findChildren(QWidget):
        widget.update()
    loop = QEventLoop()
    QTimer.singleShot(20, lambda: QTimer.singleShot(0, loop.quit))
    if on_call:
        sys.settrace(lambda frame, *_: PAINTER.match(frame.f_code.co_name) and on_call(frame.f_code))
    loop.exec()
    sys.settrace(None)

def break_each_painter(controller):
    window, state = controller.window, controller.workspace
    state.editor.press((0, 0, 1))
    state.editor.finish()
    controller.flows.commands.solve()
    while not state.route_position.route:
        repaint(window)
    for _ in range(10):
        repaint(window, lambda code: painters.update({code: code.co_qualname}))
    for painter, name in painters.items():
        def fail(code):
            if code is painter:
                broken.append(name)
                raise RuntimeError(f"fault in {name}.")
        repaint(window, fail)
    marks.marker = lambda *_: 1 / 0  # a lasting fault, in several rows of one list
    repaint(window)
    print(json.dumps([broken, reports]))

def start(self, path, start=Application.start):
    try:
        break_each_painter(start(self, path))
    finally:
        QApplication.exit(0)

Application.start = start
Application._report_failure = lambda self, details: reports.append(details)
sys.exit(main())
"""


def test_a_fault_in_any_painter_is_reported_and_the_work_is_kept(home, tmp_path):
    (tmp_path / "a.in").write_text("4 2 3\nS..\n...\n\n...\n...\n\n...\n...\n\n...\n..E\n\n0 0 0\n")
    command = [sys.executable, "-c", PROGRAM, tmp_path / "a.in"]
    run = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert run.returncode == 0, run.stderr
    painters, reports = json.loads(run.stdout)
    kinds = {
        "LevelList.paint_content",
        "Canvas.drawBackground",
        "StackView.paintEvent",
        "PlotCurveItem.getPath",
    }
    assert kinds <= set(painters)
    assert [name for name in painters if not any(f"fault in {name}." in each for each in reports)] == []
    assert any("ZeroDivisionError" in each for each in reports)
    (copy,) = home.glob("recovery/*.recovery")
    assert picture(RecoveryCopy(copy).read().dungeons[0]).startswith("S#.")
