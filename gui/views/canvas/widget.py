"""The canvas itself: its layout and painting."""

from dataclasses import replace

import pyqtgraph as pg
from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QGraphicsView

from dungeon_studio.core.dungeon import Cell, Shape, inside
from dungeon_studio.core.search.replay import Moment
from dungeon_studio.core.translation import tr
from dungeon_studio.gui.drawing.flat.sheet import Sheet, paint_sheet
from dungeon_studio.gui.drawing.legend import paint_legend
from dungeon_studio.gui.drawing.text import LEFT, draw_text, text_size
from dungeon_studio.gui.drawing.theme import Theme, current_theme
from dungeon_studio.gui.state.editor import Editor
from dungeon_studio.gui.state.scene import Scene
from dungeon_studio.gui.state.scene_model import SceneModel
from dungeon_studio.gui.state.selection import Selection
from dungeon_studio.gui.state.signals import connect_all
from dungeon_studio.gui.views.canvas.overlay import paint_footprint, paint_selection
from dungeon_studio.gui.views.canvas.pointer import PointerFilter
from dungeon_studio.gui.views.canvas.rulers import Rulers
from dungeon_studio.gui.views.canvas.view_box import LARGEST_CELL, GridViewBox
from dungeon_studio.gui.widgets.layouts import with_properties

LARGEST_FITTED_CELL = 96
NARROWEST_LEVEL = 56  # a sheet of more levels than then fit is scrolled


class Canvas(QGraphicsView):
    def __init__(self, model: SceneModel, editor: Editor, selection: Selection) -> None:
        super().__init__()
        self._model, self._editor, self._selection = model, editor, selection
        self._document, self._options = model.document, model.options
        with_properties(self, accessibleName=tr("Grid"), acceptDrops=False)  # drops are for the window
        self.setScene(pg.GraphicsScene(parent=self))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.FullViewportUpdate)
        self.view_box = GridViewBox()
        self.scene().addItem(self.view_box)
        self._rulers = Rulers(self.scene())
        self._sheet = Sheet.of_level((1, 1, 1), 0)
        self._shape: Shape | None = None
        self._pointer = PointerFilter(self.view_box, self._cell_at, model, editor)
        self.viewport().installEventFilter(self._pointer)
        self.viewport().setMouseTracking(True)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._document.dungeon_changed.connect(self._follow_shape)
        self._document.moved.connect(self._follow_level)
        self._document.restored.connect(self._reveal_cell)
        model.playback.stepped.connect(self._follow_playback)
        connect_all([self._options.view.changed, self._options.presenting.changed], self.fit)
        connect_all([self.view_box.sigRangeChanged, self._document.moved], self._pointer.look_again)
        connect_all([editor.pointer_moved, editor.gesture_ended], self._show_hover)
        connect_all([self.view_box.sigRangeChanged, selection.changed], self._redraw)
        model.connect(self._redraw)

    def pixel_of(self, cell: Cell) -> QPointF:
        """The middle of a cell."""
        return self._sheet.geometry(cell[0], self.view_box.origin, self.view_box.cell).centre(*cell[1:])

    def fit(self) -> None:
        self.view_box.is_fitted = True
        self._lay_out()

    def zoom(self, factor: float) -> None:
        self.view_box.zoom(factor, self._pointer.pixel or self.view_box.geometry().center())

    def _cell_at(self, pixel: QPointF) -> Cell | None:
        dungeon, gesture = self._document.dungeon, self._editor.gesture
        cell = self._sheet.cell_at(self.view_box.mapSceneToView(pixel), gesture.level if gesture else None)
        hidden = dungeon is None or (
            inside(cell, dungeon.shape) and not self.view_box.geometry().contains(pixel)
        )
        return None if hidden and not gesture else cell

    # Layout

    @property
    def _is_sheet(self) -> bool:
        return self._options.view.value == "sheet"

    @property
    def _text(self) -> float:
        return 18 if self._options.presenting.value else 12

    def _follow_shape(self) -> None:
        if (dungeon := self._document.dungeon) and dungeon.shape != self._shape:
            self._shape = dungeon.shape
            self.fit()

    def _follow_level(self) -> None:
        if self._shape and not self._is_sheet:
            self._sheet = Sheet.of_level(self._shape, self._document.level)
        elif not self._editor.gesture:
            corner = self._sheet.corner(self._document.level)
            self.view_box.reveal(QRectF(corner, QSizeF(self._sheet.columns, self._sheet.rows)))

    def _follow_playback(self, moment: Moment) -> None:
        if self._options.follow.value or self._options.presenting.value:
            self._reveal_cell(*moment.focus[1:])

    def _reveal_cell(self, row: int, column: int) -> None:
        self.view_box.reveal(
            QRectF(self._sheet.corner(self._document.level) + QPointF(column, row), QSizeF(1, 1))
        )

    def _lay_out(self) -> None:
        if (shape := self._shape) is None:
            return
        box, text = self.view_box, self._text
        left, top = (0, text) if self._is_sheet else Rulers.thickness(shape[1], text)
        box.set_area(QRectF(self.viewport().rect()).adjusted(left, top, 0, -text * 2.2))
        if box.is_fitted:
            largest = LARGEST_CELL if self._options.presenting.value else LARGEST_FITTED_CELL
            if self._is_sheet:
                self._sheet = Sheet.fitting(shape, box.room, text * 2, NARROWEST_LEVEL, largest)
            else:
                self._sheet = Sheet.of_level(shape, self._document.level)
            box.content = self._sheet.size
            box.fit(largest, NARROWEST_LEVEL / max(shape[1:]) if self._is_sheet else 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.setSceneRect(self.viewport().rect())  # so that the scene's units are the viewport's pixels
        self._lay_out()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange:
            self._redraw()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()

    # Painting

    def _redraw(self) -> None:
        box, sheet = self.view_box, self._sheet
        if self._is_sheet:
            self._rulers.hide()
        else:
            geometry, size = (
                sheet.geometry(sheet.levels.start, box.origin, box.cell),
                (sheet.rows, sheet.columns),
            )
            self._rulers.show(
                geometry, size, box.geometry(), current_theme(), self._text, self._options.index_base
            )
        self.viewport().update()

    def _show_hover(self) -> None:
        grabs = self._editor.can_grab and not self._options.presenting.value
        shape = Qt.CursorShape.OpenHandCursor if grabs else Qt.CursorShape.ArrowCursor
        if self.viewport().cursor().shape() != shape:
            self.viewport().setCursor(shape)
        self.viewport().update()

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        theme, text, editor = current_theme(), self._text, self._editor
        painter.fillRect(rect, QColor(theme.canvas))
        if (scene := self._model.scene()) is None:
            return
        if scene.shows_distances and not editor.gesture:
            scene = replace(scene, probe=self._model.route_to(editor.hover))
        painter.save()
        self._paint_footer(painter, scene, theme)
        origin, cell = self.view_box.origin, self.view_box.cell
        clip = self.view_box.geometry().adjusted(0, -text if self._is_sheet else 0, 0, 0)
        painter.setClipRect(clip)
        paint_sheet(painter, scene, theme, self._sheet, origin, cell, clip, text)
        geometries = list(self._sheet.geometries(origin, cell, clip))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if self._selection.box:
            paint_selection(painter, theme, geometries, self._selection.box)
        if patch := editor.footprint():
            paint_footprint(
                painter, theme, geometries, patch, None if editor.can_grab else self._options.marker
            )
        painter.restore()

    def _paint_footer(self, painter: QPainter, scene: Scene, theme: Theme) -> None:
        """The level's name, and the legend."""
        text = self._text
        area = QRectF(12, self.view_box.geometry().bottom(), self.width() - 24, text * 2)
        if not self._is_sheet:
            title = tr("Level {number}", number=scene.level + scene.display.index_base)
            draw_text(
                painter, QPointF(area.left(), area.center().y()), title, theme.text, text * 1.25, LEFT, True
            )
            area.setLeft(area.left() + text_size(title, text * 1.25, True)[0] + text)
        paint_legend(painter, scene, theme, area, text)
