"""The window's central widget, which holds the main view of the dungeon and the side views."""

from functools import partial
from itertools import pairwise

from PySide6.QtWidgets import QSplitter, QStackedWidget, QWidget

from dungeon_studio.core.plane import Plane
from dungeon_studio.gui.drawing.legend import Legend
from dungeon_studio.gui.drawing.stack.projection import Camera
from dungeon_studio.gui.state.editor import Editor
from dungeon_studio.gui.state.options import Option
from dungeon_studio.gui.state.scene_model import SceneModel
from dungeon_studio.gui.state.signals import connect_all
from dungeon_studio.gui.views.canvas.layers import CanvasLayers
from dungeon_studio.gui.views.canvas.widget import Canvas
from dungeon_studio.gui.views.legend_bar import LegendBar
from dungeon_studio.gui.views.stack.large_view import LargeStackView
from dungeon_studio.gui.widgets.layouts import column, with_properties


class CentralView(QSplitter):
    """Shows one level, all levels or the large 3D view, and the side views if they are turned on."""

    def __init__(self, model: SceneModel, editor: Editor) -> None:
        super().__init__()
        with_properties(self, childrenCollapsible=False, handleWidth=1)
        self._options, self._document = model.options, model.document
        self.camera = Option(Camera(), self)
        self.layers = CanvasLayers(self)
        self._new_canvas = partial(Canvas, model=model, editor=editor, layers=self.layers)
        self.canvas = self._new_canvas(Plane.LEVEL)
        self.side_views: list[Canvas] = []  # built on first use, so that the window opens sooner
        self.stack = LargeStackView(model, editor, self.camera)
        self._main, self._side = QStackedWidget(), QWidget()
        self._main.addWidget(self.canvas)
        self._main.addWidget(self.stack)
        self._covers: list[QWidget] = []
        self.legend_bar = LegendBar(model.options, self._title, self._legend)
        connect_all([self.canvas.painted, self.stack.painted], self.legend_bar.refresh)
        for index, views in enumerate((self._main, self._side)):
            self.addWidget(views)
            self.setStretchFactor(index, 1)  # so that a pane beside them keeps the width that it asks for
        self.setSizes([6400, 3600])  # far more than there is, so they count as shares
        with_properties(self._side, objectName="side_views", visible=False, minimumWidth=140)
        connect_all([model.options.view.changed, model.options.side_views.changed], self._show_views)
        model.document.changed.connect(self._show_views)

    def zoom(self, factor: float) -> None:
        """Zoom the side view that the pointer is in, or else the main view."""
        main = self.stack if self.stack.isVisible() else self.canvas
        next((view for view in self.side_views if view.underMouse()), main).zoom(factor)

    def fit(self) -> None:
        for view in (self.stack if self.stack.isVisible() else self.canvas, *self.side_views):
            view.fit()

    def cover(self, widget: QWidget, *, shown: bool) -> None:
        """Show a feature's widget in place of the dungeon's views, or take it away again."""
        if shown != (widget in self._covers):
            self._covers = (
                [*self._covers, widget] if shown else [each for each in self._covers if each is not widget]
            )
            self._main.addWidget(widget)
            self._show_views()

    def _title(self) -> str:
        return self.canvas.title if self.canvas.isVisible() else ""

    def _legend(self) -> Legend:
        """The marks of all the views that are in sight."""
        legend = Legend()
        views: list[Canvas | LargeStackView] = [self.canvas, self.stack, *self.side_views]
        for view in views:
            if view.isVisible():
                legend.extend(view.legend)
        return legend

    def _show_views(self) -> None:
        main = self.stack if self._options.view.value == "stack" else self.canvas
        self._main.setCurrentWidget(self._covers[-1] if self._covers else main)
        if self._options.side_views.value and not self.side_views:
            self.side_views = [self._new_canvas(plane) for plane in Plane if plane is not Plane.LEVEL]
            self._side.setLayout(column(*self.side_views, spacing=1))
            connect_all([view.painted for view in self.side_views], self.legend_bar.refresh)
            for one, following in pairwise([self.canvas, *self.side_views]):
                self.setTabOrder(one, following)
        has_dungeons = bool(self._document.dungeons)
        self._main.setVisible(has_dungeons or bool(self._covers))
        self._side.setVisible(has_dungeons and self._options.side_views.value and not self._covers)
        has_text = self._document.faulty_text is not None  # the text pane is in here
        self.setVisible(has_dungeons or has_text or bool(self._covers))
        self.legend_bar.refresh()
