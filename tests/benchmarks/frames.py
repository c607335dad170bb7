"""From an input event to the painted window, at the 95th percentile."""

import math
import os
import time
from pathlib import Path

import numpy as np
import psutil
from measuring import report
from PySide6.QtCore import QEvent, QEventLoop, QObject, QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from window import idle, settle, window_on

from dungeon_studio.core.generators.catalog import generate
from dungeon_studio.core.plane import Plane
from dungeon_studio.core.text.reader import load

FRAME_MS = 1000 / 60
LEFT, PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier


class Frames(QObject):
    """The times at which a view's new pixels had been handed to the display."""

    def __init__(self, view):
        super().__init__()
        self.times, self._view, self._painted = [], view, False
        view.installEventFilter(self)
        view.window().installEventFilter(self)

    def eventFilter(self, target, event):
        if event.type() == QEvent.Type.Paint and target is self._view:
            self._painted = True
        elif event.type() == QEvent.Type.UpdateRequest and target is not self._view:
            target.event(event)  # paints and flushes
            if self._painted:
                self.times.append(time.perf_counter())
            self._painted = False
            return True
        return False


def report_frames(what, view, steps, act, limit_ms):
    """A step falls due every 60th of a second, and its time runs from then until the view is on display.

    The event loop runs in between, so a step that has to wait for a side panel or a result is charged for it.
    """
    frames, times, due = Frames(view), [], time.perf_counter()
    psutil.cpu_times_percent()
    for step in steps:
        due = max([due + FRAME_MS / 1000, *frames.times[-1:]])
        while time.perf_counter() < due:
            QApplication.processEvents()
            time.sleep(0.0002)
        before = len(frames.times)
        act(step)
        QApplication.processEvents()
        times += [(painted - due) * 1000 for painted in frames.times[before:][-1:]]
    assert len(times) > 0.8 * len(steps), "the steps did not change the view"
    details = f"median {np.median(times):.1f} ms, {psutil.cpu_times_percent().steal:.0f}% taken by the host"
    report(what, np.percentile(times, 95), "ms", at_most=round(limit_ms, 1), details=details)


def drag(what, controller, widget, pixels, limit_ms):
    handle, points = (
        controller.window.windowHandle(),
        [widget.mapTo(controller.window, pixel) for pixel in pixels],
    )
    QTest.mousePress(handle, LEFT, PLAIN, points[0])
    report_frames(what, widget, points[1:], lambda point: QTest.mouseMove(handle, point), limit_ms)
    QTest.mouseRelease(handle, LEFT, PLAIN, points[-1])


def painting(what, shape, limit_ms, live=False, kind="random", view="grid", plane=None):
    """With a plane, the side views are showing, and the stroke is in that plane."""
    with window_on(generate(kind, shape, 1)) as controller:
        state = controller.workspace
        state.options.solve_as_i_draw.set(live)
        state.options.view.set(view)
        state.options.side_views.set(plane is not None)
        state.options.brush_size.set(2)
        canvas = [controller.centre.canvas, *controller.centre.side_views][
            list(Plane).index(plane or Plane.LEVEL)
        ]
        depth, down, across = canvas.plane.to_plane(shape)
        index = depth // 4 * 2  # a maze has its corridors in the even sections
        rows = [(row, range(2, 28) if row % 4 else range(27, 1, -1)) for row in range(2, 26, 2)]
        cells = [(index, row * down // 30, at * across // 30) for row, along in rows for at in along]
        cells, before = [canvas.plane.from_plane(cell) for cell in cells], state.document.dungeon
        state.cursor.move_to(cells[0])
        settle(controller)
        drag(
            what, controller, canvas.viewport(), [canvas.pixel_of(cell).toPoint() for cell in cells], limit_ms
        )
        settle(controller)
        assert state.document.dungeon != before
        assert not live or (state.solver.current.trap is not None) == (kind == "maze")


def rerouting(side, limit_ms):
    """From a click that blocks the route until the new route is on display."""
    with window_on(generate("random", (side, side, side), 1)) as controller:
        state, canvas = controller.workspace, controller.centre.canvas
        state.options.solve_as_i_draw.set(True)
        state.options.side_views.set(True)
        settle(controller)
        frames, times, handle = Frames(canvas.viewport()), [], controller.window.windowHandle()
        solved = []
        state.solver.changed.connect(lambda: solved.append(time.perf_counter()))
        for step in range(40, 2 * side + 40, 2):
            state.cursor.move_to(cell := state.solver.current.route.cell(step))
            point = canvas.viewport().mapTo(controller.window, canvas.pixel_of(cell).toPoint())
            idle(100)
            began = time.perf_counter()
            QTest.mouseClick(handle, LEFT, PLAIN, point)
            while not (state.solver.is_current and frames.times[-1] > solved[-1]):
                QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
            assert state.document.current.levels[cell[0]][cell[1:]]
            times.append((frames.times[-1] - began) * 1000)
        what = f"the new route at {side}³ with Live, side views"
        report(what, np.percentile(times, 95), "ms", limit_ms, details=f"median {np.median(times):.1f} ms")


def forecasting(name, dungeons, limit_ms):
    """From a move of the pointer along the route until its forecast is on display."""
    with window_on(dungeons) as controller:
        state, canvas = controller.workspace, controller.centre.canvas
        controller.flows.commands.solve()
        settle(controller)
        frames, times, handle = Frames(canvas.viewport()), [], controller.window.windowHandle()
        foretold = []
        state.model.foresight.forecast_changed.connect(lambda: foretold.append(time.perf_counter()))
        for step in range(2, 82):
            state.cursor.move_to(cell := state.solver.current.route.cell(step))
            point = canvas.viewport().mapTo(controller.window, canvas.pixel_of(cell).toPoint())
            QTest.mouseMove(handle, QPoint(5, 5))
            idle(100)
            began = time.perf_counter()
            QTest.mouseMove(handle, point)
            while not (state.model.foresight.forecast and frames.times[-1] > foretold[-1]):
                QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
            times.append((frames.times[-1] - began) * 1000)
        details = f"median {np.median(times):.1f} ms"
        report(f"a forecast, {name}", np.percentile(times, 95), "ms", round(limit_ms, 1), details=details)


def demonstrating(name, dungeons, limit_ms):
    with window_on(dungeons) as controller:
        controller.flows.commands.solve()
        settle(controller)
        playback = controller.workspace.playback
        positions = np.linspace(0, playback.timeline.last, 200).astype(int).tolist()
        canvas, stack = controller.centre.canvas.viewport(), controller.centre.stack
        for view, widget in {"grid": canvas, "sheet": canvas, "stack": stack}.items():
            controller.workspace.options.view.set(view)
            settle(controller)
            report_frames(f"playback, {name}, {view}", widget, positions, playback.seek, limit_ms)
        playback.stop()
        settle(controller)
        circle = [
            QPoint(round(400 + 300 * math.sin(i / 20)), round(250 + 40 * math.cos(i / 15)))
            for i in range(200)
        ]
        stack.fit()
        playback.seek(playback.timeline.last // 3)
        settle(controller)
        drag(f"orbit, {name}, in mid-search", controller, stack, circle, limit_ms)
        controller.flows.commands.solve()
        settle(controller)
        drag(f"orbit, {name}, stack", controller, stack, circle, limit_ms)
        stack.step_along_route(1)
        drag(f"orbit, {name}, close-up", controller, stack, circle, limit_ms)


def measure():
    for kind in ("random", "maze"):  # the stroke cuts the maze, so Live has a trap to explain
        for view in ("grid", "sheet"):
            painting(f"painting, 30³ {kind} with Live, {view}", (30, 30, 30), FRAME_MS, True, kind, view)
        for plane in Plane:
            what = f"painting, 30³ {kind} with Live, side views, {plane.name.lower()}"
            painting(what, (30, 30, 30), FRAME_MS, True, kind, plane=plane)
    rerouting(100, 50)
    painting("painting, 100³ random with Live, side views", (100, 100, 100), 50, True, plane=Plane.LEVEL)
    painting("painting, 256³", (256, 256, 256), FRAME_MS)
    painting("painting, 1×4096×4096", (1, 4096, 4096), 50)
    for kind in ("random", "maze"):
        for side, limit_ms in (30, FRAME_MS), (100, 2 * FRAME_MS):
            demonstrating(f"{side}³ {kind}", generate(kind, (side,) * 3, 1), limit_ms)
    sixth = load(Path(os.environ["DUNGEON_JUDGE_DATA"], "uva532-judge.in"))[5:6]
    demonstrating("the judge's sixth", sixth, FRAME_MS)
    forecasting("the judge's sixth", sixth, FRAME_MS)
    for side, limit_ms in (30, FRAME_MS), (100, 50):
        forecasting(f"{side}³ random", generate("random", (side,) * 3, 1), limit_ms)
