"""The text pane at 30×30×30 with Live: what it adds to a frame of painting, and what a keystroke takes."""

from frames import FRAME_MS, drag, report_frames
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from window import settle, window_on

from dungeon_studio.core.generators.catalog import generate
from dungeon_studio.gui.features.text_pane.feature import TextPaneFeature

LEVEL = 14
CELLS = [
    (LEVEL, row, at) for row in range(2, 26, 2) for at in (range(2, 28) if row % 4 else range(27, 1, -1))
]


def painting(controller, is_shown):
    controller.window.findChild(TextPaneFeature).is_wanted.set(is_shown)
    settle(controller)
    canvas = controller.centre.canvas
    what = "painting, with the pane" if is_shown else "painting, without the pane"
    drag(what, controller, canvas.viewport(), [canvas.pixel_of(cell).toPoint() for cell in CELLS], FRAME_MS)
    controller.workspace.document.undo()


def typing(controller):
    """Each cell is deleted and typed anew, so the text is faulty after every other key."""
    box, document = controller.window.findChild(TextPaneFeature).pane.box, controller.workspace.document
    before = document.dungeon
    box.setFocus()
    keys = []
    for cell in CELLS[:100]:
        keys += [
            (cell, Qt.Key.Key_Delete),
            (None, Qt.Key.Key_Period if before.walls[cell] else Qt.Key.Key_NumberSign),
        ]

    def press(step):
        cell, key = step
        if cell:
            box.put_caret(cell)
        QTest.keyClick(box, key)

    report_frames("typing", box.viewport(), keys, press, 2 * FRAME_MS)
    assert document.dungeon != before and not document.faulty_text and len(document.history.done) == 1


def measure():
    with window_on(generate("random", (30, 30, 30), 1)) as controller:
        controller.workspace.options.solve_as_i_draw.set(True)
        controller.workspace.document.go_to_level(LEVEL)
        painting(controller, False)
        painting(controller, True)
        typing(controller)
