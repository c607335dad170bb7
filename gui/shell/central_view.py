"""The middle of the window."""

from PySide6.QtWidgets import QStackedWidget

from dungeon_studio.gui.drawing.stack.projection import Camera
from dungeon_studio.gui.state.editor import Editor
from dungeon_studio.gui.state.options import Option
from dungeon_studio.gui.state.scene_model import SceneModel
from dungeon_studio.gui.state.selection import Selection
from dungeon_studio.gui.views.canvas.widget import Canvas
from dungeon_studio.gui.views.stack import StackView


class CentralView(QStackedWidget):
    """The canvas or the large 3D view, as the options say."""

    def __init__(self, model: SceneModel, editor: Editor, selection: Selection) -> None:
        super().__init__()
        self.camera = Option(Camera(), self)
        self.canvas, self.stack = Canvas(model, editor, selection), StackView(model, editor, self.camera)
        self.addWidget(self.canvas)
        self.addWidget(self.stack)
        view, document = model.options.view, model.document
        view.changed.connect(
            lambda: self.setCurrentWidget(self.stack if view.value == "stack" else self.canvas)
        )
        document.changed.connect(lambda: self.setVisible(bool(document.dungeons)))

    def zoom(self, factor: float) -> None:
        (self.stack if self.stack.isVisible() else self.canvas).zoom(factor)

    def fit(self) -> None:
        (self.stack if self.stack.isVisible() else self.canvas).fit()
