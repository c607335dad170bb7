import pytest
from PySide6.QtWidgets import QApplication

from dungeon_studio.gui.widgets.refresh_scheduler import MAX_DELAY_SECONDS, RefreshScheduler

FRAME_MS = 16


class Panels:
    """A cheap panel and a dear one, on a clock that only their work and the central view's moves."""

    def __init__(self, parent):
        self.ms, self.painted = 0, []
        self.scheduler = RefreshScheduler(parent, clock=lambda: self.ms / 1000)
        self.scheduler._quiet.blockSignals(True)  # a pause of the machine is no pause of the pointer

    def cheap(self):
        self.ms += 1
        self.painted.append("cheap")

    def dear(self):
        self.ms += 7
        self.painted.append("dear")

    def frame(self, central_ms):
        began, self.painted = self.ms, []
        for refresh in (self.dear, self.cheap, self.dear):
            self.scheduler.soon(refresh)
        self.ms += central_ms
        QApplication.processEvents()
        self.ms = max(self.ms, began + FRAME_MS)
        return sorted(self.painted)

    def pause(self):
        self.scheduler._quiet.blockSignals(False)
        self.scheduler._quiet.start()


@pytest.fixture
def panels(qapp):
    panels = Panels(qapp)
    panels.frame(0)
    yield panels
    panels.scheduler.setParent(None)


def test_every_panel_keeps_up_while_there_is_time(panels):
    assert [panels.frame(3) for _ in range(5)] == [["cheap", "dear"]] * 5


def test_a_panel_that_does_not_fit_waits_but_not_for_ever(panels):
    frames = [panels.frame(9) for _ in range(round(MAX_DELAY_SECONDS * 1000 / FRAME_MS) + 2)]
    assert frames[:10] == [["cheap"]] * 10
    assert sum("dear" in painted for painted in frames) == 1


def test_overdue_panels_do_not_share_a_frame(panels):
    frames = [panels.frame(20) for _ in range(20)]
    assert [painted for painted in frames if painted] == [["dear"], ["cheap"]]


def test_all_catch_up_in_a_pause(panels, qtbot):
    assert panels.frame(20) == []
    panels.pause()
    qtbot.waitUntil(lambda: panels.painted == ["dear", "cheap"])
