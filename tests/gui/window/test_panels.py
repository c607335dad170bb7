import shutil

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDockWidget, QLabel

from support.data import DATA


def shown(window):
    return {dock.objectName() for dock in window.findChildren(QDockWidget) if dock.isVisible()}


def task(window, name):
    dock = QDockWidget(name, window, objectName=name)
    dock.setWidget(QLabel(name * 40))
    return dock


def test_a_layout_that_4fe6d76_stored_loads(launch, home):
    shutil.copy(DATA / "stored" / "layout-4fe6d76.ini", home / "settings.ini")
    user = launch()
    user.solve()
    window, docks = user.window, user.window.panels.docks
    assert window.tabifiedDockWidgets(docks["Dungeons"]) == [docks["Levels"]]
    assert window.dockWidgetArea(docks["Search"]) == Qt.DockWidgetArea.LeftDockWidgetArea
    assert [name for name, dock in docks.items() if dock.isHidden()] == ["3D"]


def test_the_latest_task_has_the_right_hand_side_and_then_gives_it_back(user):
    user.solve()
    window, panels = user.window, user.window.panels
    before, width = shown(window), panels.docks["3D"].width()
    first, second = task(window, "first"), task(window, "second")
    panels.show_task(first)
    panels.show_task(second)
    assert shown(window) == {"Dungeons", "Levels", "second"}
    user.keys("F11")
    assert shown(window) == set()
    user.keys("Esc")
    panels.hide_task(second)
    assert shown(window) == {"Dungeons", "Levels", "first"}
    panels.hide_task(first)
    user.until(lambda: (shown(window), panels.docks["3D"].width()) == (before, width))


def test_a_task_is_not_stored_with_the_layout(launch):
    window = launch().window
    before = shown(window)
    window.panels.show_task(task(window, "task"))
    window.close()
    assert shown(launch().window) == before


def test_a_layout_that_2a15288_stored_loads(launch, home):
    shutil.copy(DATA / "stored" / "layout-2a15288.ini", home / "settings.ini")
    user = launch()
    user.solve()
    window, docks = user.window, user.window.panels.docks
    assert window.dockWidgetArea(docks["Levels"]) == Qt.DockWidgetArea.RightDockWidgetArea
    assert window.dockWidgetArea(docks["Search"]) == Qt.DockWidgetArea.LeftDockWidgetArea
    assert shown(window) == {"Levels", "3D", "Search"}
