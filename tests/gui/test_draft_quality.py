from PySide6.QtWidgets import QWidget

from dungeon_studio.gui.widgets.draft_quality import DraftQuality


class View(QWidget):
    def __init__(self):
        super().__init__()
        self.now, self.rough = 0, []
        self.quality = DraftQuality(self, clock=lambda: self.now)

    def paintEvent(self, event):
        with self.quality.painting() as rough:
            self.rough.append(rough)
            self.now += 0.05  # slower than any gap that counts as close


def test_only_a_burst_is_rough_and_it_ends_with_a_good_paint(qtbot):
    qtbot.addWidget(view := View())
    with qtbot.waitExposed(view):
        view.show()
    qtbot.waitUntil(lambda: bool(view.rough))
    view.rough = []
    for gap in (1, 0.1, 0.016, 0.06, 0.016):
        view.now += gap
        view.paintEvent(None)
    assert view.rough == [False, False, True, True, True]
    view.now, view.rough = view.now + 1, []
    qtbot.waitUntil(lambda: view.rough == [False])
