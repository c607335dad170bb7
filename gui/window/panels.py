"""The panels beside the grid: their places, and which of them are shown."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, QSize, Qt, QTimer
from PySide6.QtWidgets import QDockWidget, QLayout, QMainWindow, QWidget

from dungeon_studio.core.translation import tr, tr_later
from dungeon_studio.gui.drawing.text import system_font_size
from dungeon_studio.gui.widgets.labels import ElidedLabel
from dungeon_studio.gui.widgets.layouts import container, row

LEFT_AREA, RIGHT_AREA = Qt.DockWidgetArea.LeftDockWidgetArea, Qt.DockWidgetArea.RightDockWidgetArea
FULL_WIDTH = 1340
"""The window width at which the sizes in PANELS apply. A narrower window scales them down."""
NARROW_WIDTH = 760
"""The window width below which the right-hand panels give way, as on half of a small screen."""
MIN_TITLE_WIDTH = 6
"""In sizes of the font. A longer title may be cut short, or it would widen the window past a small screen."""
MIN_VIEW_HEIGHT = 40
"""A panel's minimum height. Qt's own minimums would push the playback bar off a small screen."""


class Panel(NamedTuple):
    name: str
    """The dock's name in stored layouts, which must not change."""
    title: str
    area: Qt.DockWidgetArea
    size: QSize


PANELS = (
    Panel("Dungeons", tr_later("Dungeons"), LEFT_AREA, QSize(220, 196)),
    Panel("Levels", tr_later("Levels"), LEFT_AREA, QSize(220, 424)),
    Panel("3D", tr_later("3D"), RIGHT_AREA, QSize(300, 350)),
    Panel("Search", tr_later("Route and Search"), RIGHT_AREA, QSize(300, 270)),
)


class Panels(QObject):
    """Manages the editor's four docks, and the docks that features show for a task, such as Test or Check.

    A dock is *suspended*, that is, hidden automatically, while it has nothing to show, while a task's dock
    has its place, and in full screen. It then comes back by itself, unlike one that the user has hidden.
    """

    def __init__(self, window: QMainWindow) -> None:
        super().__init__(window)
        self._window = window
        self.docks = {panel.name: QDockWidget(tr(panel.title), window) for panel in PANELS}
        self._tasks: list[QDockWidget] = []
        self._needless: set[str] = set()
        self._all_suspended = self._tasks_suspended = self._is_narrow = False
        self._suspended: set[QDockWidget] = set()
        self._sizes: dict[QDockWidget, QSize] = {}  # from before any was suspended
        for name, dock in self.docks.items():
            dock.setObjectName(name)
            dock.setFeatures(dock.features() & ~QDockWidget.DockWidgetFeature.DockWidgetFloatable)

    def set_view(self, name: str, view: QWidget, buttons: QLayout) -> None:
        """Put a view into a dock, under a title bar with these buttons."""
        dock = self.docks[name]
        title = ElidedLabel("title")
        title.setText(dock.windowTitle())
        title.setMinimumWidth(MIN_TITLE_WIDTH * system_font_size())
        bar = row(title, buttons, spacing=0)
        bar.setStretchFactor(title, 1)
        bar.setContentsMargins(10, 2, 4, 2)
        dock.setTitleBarWidget(container(bar))
        view.setMinimumHeight(MIN_VIEW_HEIGHT)
        dock.setWidget(view)

    def show_task(self, dock: QDockWidget) -> None:
        """Show a feature's dock in place of the right-hand panels, until `hide_task`. This is never saved."""
        if dock in self._tasks[-1:]:
            return
        self._tasks = [*(each for each in self._tasks if each is not dock), dock]
        dock.setFeatures(QDockWidget.DockWidgetFeature.NoDockWidgetFeatures)
        self._update()
        self._window.addDockWidget(RIGHT_AREA, dock)
        self._update()
        width = min(dock.sizeHint().width(), self._window.width() * 2 // 5)
        self._window.resizeDocks([dock], [width], Qt.Orientation.Horizontal)

    def widen_task(self, dock: QDockWidget, share: float) -> None:
        """Give a task's dock at least this share of the window's width."""
        width = max(dock.width(), round(self._window.width() * share))
        self._window.resizeDocks([dock], [width], Qt.Orientation.Horizontal)

    def hide_task(self, dock: QDockWidget) -> None:
        if dock in self._tasks:
            self._tasks.remove(dock)
            self._window.removeDockWidget(dock)
            self._update()

    def set_needed(self, name: str, *, needed: bool) -> None:
        """Hide a panel while it has nothing to show, and bring it back once it is `needed` again."""
        if needed == (name in self._needless):
            self._needless ^= {name}
            self._update()

    def suspend_all(self, *, suspended: bool) -> None:
        self._all_suspended = suspended
        self._update()

    def suspend_tasks(self, *, suspended: bool) -> None:
        self._tasks_suspended = suspended
        self._update()

    def fit_width(self, width: int) -> None:
        if (width < NARROW_WIDTH) != self._is_narrow:
            self._is_narrow = width < NARROW_WIDTH
            self._update()

    def show_chosen(self) -> None:
        """Show just the panels that the user has chosen, so that the layout can be stored."""
        for dock in list(self._tasks):
            self.hide_task(dock)
        self._needless.clear()
        self._is_narrow = False
        self.suspend_all(suspended=False)

    def make_room_for_levels(self, height: int) -> None:
        """Make the Levels panel at least this tall, as far as the panels above and below it can shrink."""
        dock = self.docks["Levels"]
        area = self._window.dockWidgetArea(dock)
        shown = [each for each in self.docks.values() if each is not dock and each.isVisible()]
        others = [each for each in shown if self._window.dockWidgetArea(each) == area]
        if others and (lacking := height - dock.widget().height()) > 0:
            room = sum(each.height() for each in others)
            shares = (max(1, each.height() * (room - lacking) // room) for each in others)
            heights = [dock.height() + lacking, *shares]
            self._window.resizeDocks([dock, *others], heights, Qt.Orientation.Vertical)

    def reset(self) -> None:
        """Restore the docks' default places and sizes."""
        window, docks = self._window, list(self.docks.values())
        for panel, dock in zip(PANELS, docks, strict=True):
            window.addDockWidget(panel.area, dock)
            dock.show()
        scale = min(1, window.width() / FULL_WIDTH)
        self._sizes = {dock: panel.size * scale for panel, dock in zip(PANELS, docks, strict=True)}
        window.resizeDocks(docks, [self._sizes[dock].width() for dock in docks], Qt.Orientation.Horizontal)
        window.resizeDocks(docks, [self._sizes[dock].height() for dock in docks], Qt.Orientation.Vertical)
        for dock in self._suspended:
            dock.hide()
        self._update()

    def _update(self) -> None:
        if not self._suspended and self._window.isVisible():
            self._sizes = {dock: dock.size() for dock in self.docks.values()}
        task = self._tasks[-1] if self._tasks and not self._tasks_suspended else None
        returned = set()
        for name, dock in self.docks.items():
            area = self._window.dockWidgetArea(dock)
            lacks_room = area == RIGHT_AREA and (task is not None or self._is_narrow)
            gives_way = self._all_suspended or name in self._needless or lacks_room
            if gives_way and not dock.isHidden():
                self._suspended.add(dock)
                dock.hide()
            elif not gives_way and dock in self._suspended:
                self._suspended.remove(dock)
                returned.add(area)
                dock.show()
        for dock in self._tasks:
            dock.setVisible(dock is task and not self._all_suspended)
        for area in returned:
            QTimer.singleShot(0, self, partial(self._restore_sizes, area))  # once laid out

    def _restore_sizes(self, area: Qt.DockWidgetArea) -> None:
        """Restore the earlier proportions of one side's docks.

        Qt would shrink only the topmost to make room.
        """
        window, sizes = self._window, self._sizes
        docks = [dock for dock in sizes if dock.isVisible() and window.dockWidgetArea(dock) == area]
        room, before = sum(dock.height() for dock in docks), sum(sizes[dock].height() for dock in docks)
        heights = [max(1, sizes[dock].height() * room // max(before, 1)) for dock in docks]
        window.resizeDocks(docks, heights, Qt.Orientation.Vertical)
        window.resizeDocks(docks, [sizes[dock].width() for dock in docks], Qt.Orientation.Horizontal)
