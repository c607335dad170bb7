"""The canvas itself: layout, painting, and the pointer."""

from dataclasses import replace

import pyqtgraph as pg
from PySide6.QtCore import QCoreApplication, QEvent, QPointF, QRect, QRectF, QSizeF, Qt
from PySide6.QtGui import (
    QColor,
    QKeyEvent,
    QMouseEvent,
    QNativeGestureEvent,
    QPainter,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QGraphicsView

from dungeon_studio.core.dungeon import Cell, Shape, inside
from dungeon_studio.gui.drawing.flat.sheet import Sheet, paint_sheet
from dungeon_studio.gui.drawing.legend import paint_legend
from dungeon_studio.gui.drawing.text import LEFT as ALIGN_LEFT
from dungeon_studio.gui.drawing.text import draw_text, text_size
from dungeon_studio.gui.drawing.theme import current_theme
from dungeon_studio.gui.state.workspace import Workspace
from dungeon_studio.gui.views.canvas.overlay import paint_footprint, paint_selection
from dungeon_studio.gui.views.canvas.rulers import Rulers
from dungeon_studio.gui.views.canvas.view_box import LARGEST_CELL, Viewport

LEFT, MIDDLE, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.MiddleButton, Qt.MouseButton.RightButton
LARGEST_FITTED_CELL = 96
NARROWEST_LEVEL = 56  # a sheet of more levels than then fit is scrolled
MOST_CELLS_FOR_EVERY_MOVE = 100_000


def _merge_moves(merge: bool) -> None:
    """Qt merges the moves that pile up while we are busy, which would cut the corners of a stroke."""
    QCoreApplication.setAttribute(Qt.ApplicationAttribute.AA_CompressHighFrequencyEvents, merge)


class Canvas(pg.GraphicsView):  # type: ignore[misc]
    def __init__(self, work: Workspace) -> None:
        self._work: Workspace = work
        self._ready = False  # the base class sends events before we exist
        super().__init__(background=None)
        self.setAccessibleName("Grid")
        self.setAcceptDrops(False)  # drops are for the window
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setCacheMode(QGraphicsView.CacheModeFlag.CacheNone)
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.FullViewportUpdate)
        self.port = Viewport(self)
        self._rulers = Rulers(self.scene())
        self._sheet = Sheet.of_level((1, 1, 1), 0)
        self._laid_out_for: object = None
        self._followed: object = None
        self._button: Qt.MouseButton | None = None
        self._pixel: QPointF | None = None
        self._ready = True
        work.changed.connect(self._refresh)
        work.selection.changed.connect(self.viewport().update)
        work.document.restored.connect(self._reveal)
        work.editor.hovered.connect(self._show_hover)

    def pixel_of(self, cell: Cell) -> QPointF:
        """The middle of a cell."""
        return self._sheet.geometry(cell[0], self.port.origin, self.port.cell).centre(*cell[1:])

    def fit(self) -> None:
        self.port.is_fitted = True
        self._lay_out()

    def zoom(self, factor: float) -> None:
        self.port.zoom(factor, self._pixel or self.port.area.center())
        self._moved()

    # Layout

    @property
    def _text(self) -> float:
        return 18 if self._work.options.now.presenting else 12

    @property
    def _largest_cell(self) -> float:
        return LARGEST_CELL if self._work.options.now.presenting else LARGEST_FITTED_CELL

    def _refresh(self) -> None:
        document, choices, moment = self._work.document, self._work.options.now, self._work.playback.moment
        if (dungeon := document.dungeon) is None:
            return
        if self._laid_out_for != (wanted := (dungeon.shape, choices.view, choices.presenting)):
            self._laid_out_for = wanted
            self.fit()
        if choices.view != "sheet":
            self._sheet = Sheet.of_level(dungeon.shape, document.level)
        if self._followed != (action := (document.level, moment)) and not self._work.editor.gesture:
            self._followed, corner = action, self._sheet.corner(document.level)
            if moment and (choices.follow or choices.presenting):
                self.port.reveal(self._square(*moment.focus[1:]))
            else:
                self.port.reveal(QRectF(corner, QSizeF(self._sheet.columns, self._sheet.rows)))
        self._moved()

    def _reveal(self, row: int, column: int) -> None:
        self.port.reveal(self._square(row, column))
        self._moved()

    def _square(self, row: int, column: int) -> QRectF:
        return QRectF(self._sheet.corner(self._work.document.level) + QPointF(column, row), QSizeF(1, 1))

    def _lay_out(self) -> None:
        if (dungeon := self._work.document.dungeon) is None:
            return
        choices, text = self._work.options.now, self._text
        left, top = (0, text) if choices.view == "sheet" else Rulers.thickness(dungeon.shape[1], text)
        area = QRectF(self.viewport().rect()).adjusted(left, top, 0, -text * 2.2)
        self.port.set_area(area, self._sheet.size)
        if self.port.is_fitted:
            self._sheet = self._fitting_sheet(dungeon.shape)
            self.port.set_area(area, self._sheet.size)
            smallest = NARROWEST_LEVEL / max(dungeon.shape[1:]) if choices.view == "sheet" else 0
            self.port.fit(self._largest_cell, smallest)
        self._moved()

    def _fitting_sheet(self, shape: Shape) -> Sheet:
        if self._work.options.now.view == "sheet":
            return Sheet.fitting(shape, self.port.room, self._text * 2, NARROWEST_LEVEL, self._largest_cell)
        return Sheet.of_level(shape, self._work.document.level)

    def _moved(self) -> None:
        """Other cells may now lie under the rulers and the pointer."""
        choices, sheet = self._work.options.now, self._sheet
        if choices.view == "sheet":
            self._rulers.hide()
        else:
            geometry = sheet.geometry(sheet.levels.start, self.port.origin, self.port.cell)
            size = sheet.rows, sheet.columns
            self._rulers.show(geometry, size, self.port.area, current_theme(), self._text, choices.index_base)
        if not self._work.editor.gesture:
            self._work.editor.move(self._cell_under_pointer())
        self.viewport().update()

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        super().resizeEvent(event)
        if self._ready:
            self._lay_out()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if self._ready and event.type() in (QEvent.Type.PaletteChange, QEvent.Type.StyleChange):
            self._moved()

    # Painting

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        theme, port, text = current_theme(), self.port, self._text
        painter.fillRect(rect, QColor(theme.canvas))
        if (scene := self._work.scene()) is None:
            return
        if scene.shows_distances:
            scene = replace(scene, probe=self._work.probe())
        painter.save()
        foot = QRectF(12, port.area.bottom(), self.width() - 24, text * 2)
        if self._work.options.now.view != "sheet":
            title = f"Level {scene.level + scene.display.index_base}"
            draw_text(
                painter,
                QPointF(foot.left(), foot.center().y()),
                title,
                theme.text,
                text * 1.25,
                ALIGN_LEFT,
                True,
            )
            foot.setLeft(foot.left() + text_size(title, text * 1.25, True)[0] + text)
        paint_legend(painter, scene, theme, foot, text)
        clip = port.area.adjusted(0, -text if self._work.options.now.view == "sheet" else 0, 0, 0)
        painter.setClipRect(clip)
        paint_sheet(painter, scene, theme, self._sheet, port.origin, port.cell, clip, text)
        geometries = list(self._sheet.geometries(port.origin, port.cell, clip))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint_selection(painter, self._work, theme, geometries)
        paint_footprint(painter, self._work, theme, geometries)
        painter.restore()

    def _show_hover(self) -> None:
        grabs = self._work.editor.can_grab and not self._work.options.now.presenting
        shape = Qt.CursorShape.OpenHandCursor if grabs else Qt.CursorShape.ArrowCursor
        if self.viewport().cursor().shape() != shape:
            self.viewport().setCursor(shape)
        self.viewport().update()

    # The pointer. These are the raw events, since pyqtgraph's own give nothing on a press.

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._track(event, event.buttons() & ~event.button())
        if self._button is not None:
            return
        self._button, editor = event.button(), self._work.editor
        dungeon = self._work.document.dungeon
        _merge_moves(self._button == MIDDLE or dungeon is None or dungeon.size > MOST_CELLS_FOR_EVERY_MOVE)
        if self._button in (LEFT, RIGHT) and (cell := self._cell_under_pointer()):
            if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
                self._work.follow_path()
            else:
                editor.press(
                    cell, self._button == RIGHT, bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
                )

    mouseDoubleClickEvent = mousePressEvent

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._track(event, event.buttons())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._track(event, event.buttons() | event.button())
        if event.button() == self._button:
            self._let_go()

    def leaveEvent(self, event: QEvent) -> None:
        if self._ready and not self._work.editor.gesture:
            self._pixel = None
            self._work.editor.move(None)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._pixel = event.position()
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.zoom(1.25 ** (event.angleDelta().y() / 120))
            return
        pixels = (
            QPointF(event.angleDelta()) / 2 if event.pixelDelta().isNull() else QPointF(event.pixelDelta())
        )
        sideways = event.modifiers() & Qt.KeyboardModifier.ShiftModifier and not pixels.x()
        self.port.pan(pixels.transposed() if sideways else pixels)
        self._moved()

    def viewportEvent(self, event: QEvent) -> bool:
        if (
            isinstance(event, QNativeGestureEvent)
            and event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture
        ):
            self.zoom(1 + event.value())
            return True
        return bool(super().viewportEvent(event))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()

    def _track(self, event: QMouseEvent, held: Qt.MouseButton) -> None:
        if self._button is not None and not held & self._button:
            self._let_go()  # a dialog took the release
        before, self._pixel = self._pixel, event.position()
        if self._button == MIDDLE and before is not None:
            self.port.pan(self._pixel - before)
            self._moved()
        elif self._pixel != before:  # a key may have taken a marker to another level since
            self._work.editor.move(self._cell_under_pointer())

    def _let_go(self) -> None:
        self._button = None
        _merge_moves(True)
        self._work.editor.finish()
        self._work.editor.move(self._cell_under_pointer())

    def _cell_under_pointer(self) -> Cell | None:
        dungeon, gesture = self._work.document.dungeon, self._work.editor.gesture
        if self._pixel is None or dungeon is None:
            return None
        cell = self._sheet.cell_at(self.port.to_sheet(self._pixel), gesture.level if gesture else None)
        hidden = inside(cell, dungeon.shape) and not self.port.area.contains(self._pixel)
        return None if hidden and not gesture else cell
