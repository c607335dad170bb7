"""The canvas: the widget that lays out and paints a dungeon's cells, and takes the pointer."""

from dataclasses import replace

import pyqtgraph as pg
from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QHideEvent, QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QGraphicsView

from dungeon_studio.core.dungeon import Cell, Shape, inside
from dungeon_studio.core.editing.box import Box
from dungeon_studio.core.plane import Plane
from dungeon_studio.core.translation import tr, tr_later
from dungeon_studio.gui.drawing import marks
from dungeon_studio.gui.drawing.flat.level import Sections
from dungeon_studio.gui.drawing.flat.route import list_walker
from dungeon_studio.gui.drawing.flat.rulers import ruler_margins
from dungeon_studio.gui.drawing.flat.sheet import Sheet, sheet_margins
from dungeon_studio.gui.drawing.legend import TITLE_SIZE, Legend
from dungeon_studio.gui.drawing.text import LEFT, draw_text, system_font_size, text_size
from dungeon_studio.gui.drawing.theme import current_theme
from dungeon_studio.gui.state.editor import Editor
from dungeon_studio.gui.state.scene_model import SceneModel
from dungeon_studio.gui.state.signals import connect_all
from dungeon_studio.gui.views.canvas.cache import CanvasCache
from dungeon_studio.gui.views.canvas.cursors import cursor_for
from dungeon_studio.gui.views.canvas.layers import CanvasLayers
from dungeon_studio.gui.views.canvas.overlay import Overlay
from dungeon_studio.gui.views.canvas.pointer import PointerFilter
from dungeon_studio.gui.views.canvas.view_box import MAX_CELL_SIDE, GridViewBox
from dungeon_studio.gui.widgets.idle import IdleCall

MAX_FITTED_CELL_SIDE = 96
MIN_LEVEL_SIDE = 56  # pixels. Levels that do not fit side by side at this size are scrolled
NAMES = {
    Plane.LEVEL: tr_later("Level {number}"),
    Plane.ROW: tr_later("Row {number}, from the south"),
    Plane.COLUMN: tr_later("Column {number}, from the west"),
}
SHORT_NAMES = NAMES | {Plane.ROW: tr_later("Row {number}"), Plane.COLUMN: tr_later("Column {number}")}


class Canvas(QGraphicsView):
    """Shows one flat cut (section) of the dungeon through the cursor: the current level, or a side view.

    The canvas of the levels can also show them all side by side.
    """

    painted = Signal()
    """Emitted after each paint, which may have changed `legend`."""

    def __init__(self, plane: Plane, model: SceneModel, editor: Editor, layers: CanvasLayers) -> None:
        super().__init__()
        self.plane, self._model, self._editor, self._layers = plane, model, editor, layers
        self._document, self._options, self._cursor = model.document, model.options, editor.cursor
        self.setAccessibleName(tr("Grid") if plane is Plane.LEVEL else tr("Side view"))
        self.setAcceptDrops(False)  # drops are for the window
        self.setScene(pg.GraphicsScene(parent=self))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.FullViewportUpdate)
        self.view_box = GridViewBox(margin=4)
        self.scene().addItem(self.view_box)
        self._cache = CanvasCache()
        self._idle_repaint = IdleCall(self, self.viewport().repaint)
        self.legend = Legend()
        """The legend's entries for the marks of the latest paint."""
        self._shape: Shape = (1, 1, 1)  # the dungeon's, in the plane's order of axes
        self._all_levels = Sheet.of_level(self._shape, 0)
        self._pointed_index = 0  # the section from which a drag is measured while it is off the current one
        self._pointer = PointerFilter(plane, self.view_box, self._cell_at, model, editor)
        self.viewport().installEventFilter(self._pointer)
        self.viewport().setMouseTracking(True)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._document.dungeon_changed.connect(self._on_dungeon_changed)
        self._document.moved.connect(self._reveal_level)
        self._cursor.wanted_in_view.connect(self._reveal)
        connect_all([self._options.view.changed, self._options.text_scale.changed], self.fit)
        connect_all([self.view_box.sigRangeChanged, self._document.moved], self._pointer.look_again)
        pointer_signals = (
            editor.pointer_moved,
            editor.gesture_ended,
            editor.footprint_changed,
            editor.mode_changed,
        )
        connect_all(pointer_signals, self._on_pointer_moved)
        model.foresight.forecast_changed.connect(self._update)
        connect_all(
            [self._cursor.moved, editor.selection.changed, editor.chosen_levels.changed], self._update
        )
        self.view_box.sigRangeChanged.connect(lambda: self.viewport().update())
        layers.changed.connect(self._update)
        model.connect(self._update)
        self._on_dungeon_changed()

    def pixel_of(self, cell: Cell) -> QPointF:
        """The pixel in the middle of a cell."""
        index, down, across = self.plane.to_plane(cell)
        return self._sheet.geometry(index, self.view_box.origin, self.view_box.cell).centre(down, across)

    def points_above(self, cell: Cell) -> bool:
        """Whether the pointer is above the middle of a cell."""
        return self._pointer.pixel is not None and self._pointer.pixel.y() < self.pixel_of(cell).y()

    def first_cell_in_view(self) -> Cell:
        corner = self.view_box.viewRect().topLeft() + QPointF(0.5, 0.5)
        return self._cursor.nearest(self.plane.from_plane(self._sheet.cell_at(corner, self._index)))

    def fit(self) -> None:
        self.view_box.is_fitted = True
        self._lay_out()

    def zoom(self, factor: float) -> None:
        self.view_box.zoom(factor, self._pointer.pixel or self.view_box.geometry().center())

    @property
    def title(self) -> str:
        """The section's name, such as "Row 3, from the south", which is shortened in a narrow side view."""
        number, chosen = self._index + self._options.index_base, len(self._editor.chosen_levels.rows)
        name = "" if self._shows_all_levels else tr(NAMES[self.plane], number=number)
        if text_size(name, self._font_size * TITLE_SIZE, bold=True)[0] > self.width() - 24:
            name = tr(SHORT_NAMES[self.plane], number=number)
        if name and self.plane is Plane.LEVEL and chosen > 1 and self._editor.is_writable:
            name = tr("{level} (of {count:,} chosen)", level=name, count=chosen)
        return name

    def _cell_at(self, pixel: QPointF) -> Cell | None:
        """The cell at a pixel, which may lie outside the dungeon; None if a ruler covers it."""
        gesture, point = self._editor.gesture, self.view_box.mapSceneToView(pixel)
        cell = self._sheet.cell_at(point)
        if gesture and gesture.keeps_level and not (cell[0] == self._index and inside(cell, self._shape)):
            cell = self._sheet.cell_at(point, self._pointed_index)
        self._pointed_index = cell[0]
        is_hidden = inside(cell, self._shape) and not self.view_box.geometry().contains(pixel)
        return None if is_hidden and not gesture else self.plane.from_plane(cell)

    # Layout

    @property
    def _shows_all_levels(self) -> bool:
        return self.plane is Plane.LEVEL and self._options.view.value == "sheet"

    @property
    def _index(self) -> int:
        """The level, row or column that the cursor is in."""
        return self.plane.to_plane(self._cursor.cell)[0]

    @property
    def _sheet(self) -> Sheet:
        return self._all_levels if self._shows_all_levels else Sheet.of_level(self._shape, self._index)

    @property
    def _font_size(self) -> float:
        size = round(system_font_size() * self._options.text_scale.value)
        return size * (1 if self.plane is Plane.LEVEL else 0.9)

    @property
    def _footer_height(self) -> float:
        """The room for a side view's title. That of the level is in the legend's bar."""
        return 0 if self.plane is Plane.LEVEL else self._font_size * 2.2

    def _on_dungeon_changed(self) -> None:
        if (dungeon := self._document.dungeon) and self.plane.to_plane(dungeon.shape) != self._shape:
            self._shape = self.plane.to_plane(dungeon.shape)
            self.fit()

    def _reveal_level(self) -> None:
        if self._shows_all_levels and self._document.dungeon and not self._editor.gesture:
            self._reveal(self._document.level_box)

    def _reveal(self, box: Box) -> None:
        (_, top, left), (_, down, across) = box.in_plane(self.plane)
        self.view_box.reveal(QRectF(left, top, across, down).translated(self._sheet.corner(self._index)))

    def _lay_out(self) -> None:
        box, font_size, shape = self.view_box, self._font_size, self._shape
        self._cache.clear()
        margins = ruler_margins(shape[1], font_size)
        if self._shows_all_levels:
            margins = sheet_margins(shape, font_size)
        box.set_area((QRectF(self.viewport().rect()) - margins).adjusted(0, 0, 0, -self._footer_height))
        if box.is_fitted:
            largest = MAX_CELL_SIDE if self._options.is_large else MAX_FITTED_CELL_SIDE
            if self._shows_all_levels:
                self._all_levels = Sheet.fitting(shape, box.room, font_size * 2, MIN_LEVEL_SIDE, largest)
            box.content = self._sheet.size
            box.fit(largest, MIN_LEVEL_SIDE / max(shape[1:]) if self._shows_all_levels else 0)
        self.viewport().update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.setSceneRect(self.viewport().rect())  # so that the scene's units are the viewport's pixels
        self._lay_out()

    def hideEvent(self, event: QHideEvent) -> None:
        self._cache.clear()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self._lay_out()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()

    # Painting

    def _on_pointer_moved(self) -> None:
        if (cursor := cursor_for(self._editor, self._options)) != self.viewport().cursor():
            self.viewport().setCursor(cursor)
        self._update()

    def _update(self) -> None:
        """Repaint: at once in the view under the pointer, or else the grid, and in the others when idle."""
        if self.plane is (self._editor.plane if self._editor.pointer else Plane.LEVEL):
            self.viewport().update()
        else:
            self._idle_repaint.request()

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        theme, font_size, editor, sheet = current_theme(), self._font_size, self._editor, self._sheet
        painter.fillRect(rect, QColor(theme.canvas))
        if (scene := self._model.scene()) is None:
            return
        probe = self._model.route_to(editor.hover) if scene.shows_distances and not editor.gesture else None
        display = replace(scene.display, calm_stairs=True)
        scene = replace(
            scene, plane=self.plane, display=display, pointer=editor.hover, route_to_pointer=probe
        )
        for layer in self._layers:
            scene = layer.adapt(scene)
        origin, cell, clip = self.view_box.origin, self.view_box.cell, self.view_box.geometry()
        if self._shows_all_levels:
            clip += sheet_margins(self._shape, font_size)
        geometries, self.legend = list(sheet.geometries(origin, cell, clip)), Legend()
        sections = Sections(scene, theme, geometries, clip, alone=not self._shows_all_levels)
        overlay = Overlay(painter, theme, self.plane, geometries, cell, font_size, self.legend)
        paint_numbers = self._cache.paint_labels if self._shows_all_levels else self._cache.paint_rulers
        paint_numbers(painter, sections, sheet, font_size)
        painter.save()
        painter.setClipRect(clip)
        sections.paint_cells(painter, self.legend)
        if self._options.side_views.value:
            overlay.crosshair(self._cursor.cell, self._shape)
        self._cache.paint_solution(painter, sections, self.legend)
        sections.paint_markers(painter, self.legend)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self._paint_overlays(overlay)
        painter.restore()
        if self._footer_height:
            at = QPointF(12, self.height() - self._footer_height / 2)
            draw_text(painter, at, self.title, theme.text, font_size * TITLE_SIZE, LEFT, bold=True)
        self.painted.emit()

    def _paint_overlays(self, overlay: Overlay) -> None:
        editor, options, position = self._editor, self._options, self._model.route_position
        if self._shows_all_levels and len(editor.chosen_levels.rows) > 1:
            overlay.chosen_levels(editor.chosen_levels.rows, self._shape)
        if options.side_views.value:
            self.legend.add(tr("where the side views cut"), marks.crosshair_sample, overlay.theme)
        for block in editor.selection.blocks:
            overlay.selection(block)
        if patch := editor.footprint():
            paints = options.tool.value.footprint and not editor.can_grab
            overlay.footprint(patch, options.material.value if paints else None)
        if position.is_marked and position.route:
            overlay.walker(position.route.cell(position.step))
            list_walker(self.legend, overlay.theme, position.step)
        if options.keyboard_cursor.value:
            overlay.keyboard_cursor(self._cursor.cell)
        for layer in self._layers:
            layer.paint(overlay)
        if editor.pointer and editor.plane is self.plane:
            size = editor.gesture and editor.gesture.size(editor.pointer)
            if words := size or self._model.foresight.forecast:
                overlay.label(self._cursor.nearest(editor.pointer), words)
