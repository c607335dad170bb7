"""Makes sure that an exception in a painter reaches `sys.excepthook`.

PySide calls the hook itself if Qt's event loop called the painter. But if Python code stands in between,
as in a `paintEvent` that calls `super().paintEvent`, PySide keeps the exception for that code while Qt
paints on, and the next call into Python crashes the process.
"""

import sys
import warnings
from collections.abc import Callable
from functools import wraps
from typing import ParamSpec

import pyqtgraph as pg
from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QGraphicsView

Arguments = ParamSpec("Arguments")


def reports_faults(paint: Callable[Arguments, None]) -> Callable[Arguments, None]:
    """Decorate an item delegate's `paint`, so that an exception goes to `sys.excepthook` and is no crash."""

    @wraps(paint)
    def guarded(*arguments: Arguments.args, **keywords: Arguments.kwargs) -> None:
        try:
            paint(*arguments, **keywords)
        except Exception as error:
            sys.excepthook(type(error), error, error.__traceback__)

    return guarded


class ChartWidget(pg.GraphicsLayoutWidget):  # type: ignore[misc]
    """A pyqtgraph widget in which an exception during painting is reported, and does not crash Qt."""

    # pyqtgraph's own paintEvent only prepares the scene, which `_PrepareForPaint` does more safely.
    paintEvent = QGraphicsView.paintEvent

    def __init__(self) -> None:
        super().__init__()
        self.viewport().installEventFilter(_PrepareForPaint(self.scene()))
        # A curve catches its own exceptions, and only warns of them.
        warnings.filterwarnings("error", "Ignored exception", RuntimeWarning, "pyqtgraph")


class _PrepareForPaint(QObject):
    """An event filter that lets its parent, a pyqtgraph scene, update its transforms before each paint."""

    def __init__(self, scene: pg.GraphicsScene) -> None:
        super().__init__(scene)
        self._scene = scene

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Paint:
            self._scene.prepareForPaint()
        return False
