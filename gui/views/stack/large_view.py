"""The large 3D view, which has a legend, and can follow the route in close-ups, one level at a time."""

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, Qt, QVariantAnimation, Signal
from PySide6.QtGui import QColor, QHideEvent, QPainter, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QBoxLayout

from dungeon_studio.core.search.replay import Moment, Phase
from dungeon_studio.gui.drawing.context import PaintContext
from dungeon_studio.gui.drawing.legend import Legend
from dungeon_studio.gui.drawing.picture_cache import PictureCache
from dungeon_studio.gui.drawing.stack.close_up import CloseUp, has_close_ups
from dungeon_studio.gui.drawing.stack.close_up_painter import CloseUpPainter, paint_walker
from dungeon_studio.gui.drawing.stack.levels import paint_stack
from dungeon_studio.gui.drawing.stack.overview import paint_overview
from dungeon_studio.gui.drawing.stack.projection import Camera
from dungeon_studio.gui.drawing.text import system_font_size
from dungeon_studio.gui.drawing.theme import Theme
from dungeon_studio.gui.state.editor import Editor
from dungeon_studio.gui.state.options import Option
from dungeon_studio.gui.state.scene import Scene
from dungeon_studio.gui.state.scene_model import SceneModel
from dungeon_studio.gui.views.stack.controls import StackControls
from dungeon_studio.gui.views.stack.view import StackView

OVERVIEW_SHARE = 0.24  # of the width
MIN_WIDE_VIEW = 44  # font sizes
MARGIN = 10  # pixels
GLIDE_MS = 300


class LargeStackView(StackView):
    """Shows the whole dungeon in 3D, or a close-up of the route on one level beside an overview.

    The view begins to follow the route when the user steps along it, or when playback begins to walk it.
    """

    painted = Signal()
    """Emitted after each paint, which may have changed `legend`."""

    def __init__(self, model: SceneModel, editor: Editor, camera: Option[Camera]) -> None:
        super().__init__(model, editor, camera)
        self.legend = Legend()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)  # so that it takes the focus over from the grid
        self._position = model.route_position
        self._follows = False
        self._was_walking = False
        self._shown: CloseUp | None = None  # the close-up that was painted last
        self._cache = PictureCache()
        self._glide = QVariantAnimation(self, duration=GLIDE_MS, startValue=QPointF(), endValue=QPointF())
        self._glide.setEasingCurve(QEasingCurve.Type.OutCubic)
        self._glide.valueChanged.connect(lambda _: self.update())
        self.controls = StackControls(camera, self)
        self.controls.step_wanted.connect(self.step_along_route)
        self.controls.whole_wanted.connect(self.fit)
        model.route_position.stepped.connect(self._begin_following)
        model.playback.stepped.connect(self._on_playback_stepped)

    @property
    def offers_close_ups(self) -> bool:
        scene = self._model.scene()
        return self.isVisible() and scene is not None and has_close_ups(scene)

    @property
    def shows_close_up(self) -> bool:
        scene = self._model.scene()
        return self.isVisible() and scene is not None and self._is_following(scene)

    def step_along_route(self, by: int) -> None:
        """Go to the route's next (1) or previous (-1) stay on a level. From the whole view, first zoom in."""
        self._position.go_by_stretch(0 if self.offers_close_ups and not self.shows_close_up else by)

    def fit(self) -> None:
        self._follows = False
        super().fit()
        self._update_controls()

    def close_up(self, scene: Scene) -> CloseUp | None:
        """The layout of the close-up that is shown; None while the whole dungeon is."""
        if not (scene.route and self._is_following(scene)):
            return None
        size = self._font_size
        room = self._close_up_area.adjusted(size * 8, size * 1.4, -size * 2, -size * 0.8)  # for the names
        return CloseUp(
            scene.dungeon.shape,
            scene.route,
            self._position.step,
            self._zoomed_camera,
            room.translated(self._pan),
            is_walking=scene.moment is not None,
        )

    def _is_following(self, scene: Scene) -> bool:
        if not (self._follows and scene.route and has_close_ups(scene)):
            return False
        if scene.moment:
            return scene.moment.phase is Phase.WALK
        is_on_route = scene.route.cell(self._position.step)[0] == scene.level
        return self._position.has_stepped and is_on_route

    # Layout

    @property
    def _font_size(self) -> float:
        return round(system_font_size() * self._model.options.text_scale.value)

    def _centre(self) -> QPointF:
        close_up = (scene := self._model.scene()) and self.close_up(scene)
        return close_up.room.center() - self._pan if close_up else super()._centre()

    @property
    def _is_wide(self) -> bool:
        """Whether there is room beside the picture for the controls and the overview."""
        return self.width() >= self._font_size * MIN_WIDE_VIEW

    @property
    def _picture_area(self) -> QRectF:
        """The area for the dungeon, which in a narrow view is below the controls."""
        return QRectF(self.rect()).adjusted(0, 0 if self._is_wide else self._font_size * 2.6, 0, 0)

    @property
    def _overview_area(self) -> QRectF:
        width = round(max(self.width() * OVERVIEW_SHARE, self.controls.sizeHint().width() + 2 * MARGIN))
        width = width if self._is_wide else 0
        return QRectF(self.width() - width, 0, width, self.height())

    @property
    def _close_up_area(self) -> QRectF:
        return self._picture_area.adjusted(0, 0, -self._overview_area.width(), 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._update_controls()

    def showEvent(self, event: QShowEvent) -> None:
        self._shown = None
        self._update_controls()

    def hideEvent(self, event: QHideEvent) -> None:
        self._cache.clear()

    def _update_controls(self) -> None:
        if not (self.isVisible() and (scene := self._model.scene())):
            return
        self.controls.back.setEnabled(bool(scene.stretch))
        self.controls.next.setEnabled(bool(scene.route and scene.stretch != len(scene.route.stretches) - 1))
        directions = QBoxLayout.Direction
        self.controls.set_direction(directions.TopToBottom if self._is_wide else directions.LeftToRight)
        self.controls.show_for(
            max(system_font_size(), round(self._font_size * 0.75)),
            has_levels=len(scene.dungeon.levels) > 1,
            can_follow=has_close_ups(scene),
            is_following=self._is_following(scene),
        )
        size = self.controls.sizeHint()
        if self._is_wide and self._is_following(scene):
            size.setWidth(round(self._overview_area.width()) - 2 * MARGIN)
        self.controls.setGeometry(self.width() - size.width() - MARGIN, MARGIN, size.width(), size.height())

    # Painting

    def _paint(self, painter: QPainter, scene: Scene, theme: Theme) -> None:
        before, self._shown = self._shown, self.close_up(scene)
        if (close_up := self._shown) is None:
            view, self.legend = self.projection(scene), Legend()
            context, rough = PaintContext(painter, scene, theme, self.legend), self._is_rough(scene)
            paint_stack(context, view, self._font_size, rough=rough, sees_through=not self._is_dragging)
            self.painted.emit()
            return
        if before and before.route is close_up.route and before.steps != close_up.steps:
            self._begin_glide(before, close_up)
        self._paint_overview(painter, scene, theme, close_up)
        painter.save()
        painter.setClipRect(self._close_up_area)
        painter.translate(self._glide.currentValue().toPoint())
        self.legend = self._paint_close_up(painter, scene, theme, close_up)
        if scene.moment:
            paint_walker(painter, theme, close_up, scene.moment.minute, self._font_size)
        painter.restore()
        self.painted.emit()

    def _paint_close_up(self, painter: QPainter, scene: Scene, theme: Theme, close_up: CloseUp) -> Legend:
        """Paint a close-up, without the mark of playback's position, and return its legend."""
        font_size, is_smooth = self._font_size, not self._is_dragging

        def paint(own: QPainter, legend: Legend) -> None:
            own.setRenderHint(QPainter.RenderHint.Antialiasing, is_smooth)
            CloseUpPainter(own, scene, theme, close_up, font_size, legend).paint()

        subject = scene.dungeon, scene.display, scene.moment is None, close_up.route
        layout = close_up.main, close_up.steps, close_up.landings, font_size, is_smooth
        return self._cache.draw(painter, "close-up", self._close_up_area, (subject, layout, theme), paint)

    def _paint_overview(self, painter: QPainter, scene: Scene, theme: Theme, close_up: CloseUp) -> None:
        if not self._is_wide:
            return
        whole, camera, is_smooth = self._overview_area, self._camera.value, not self._is_dragging
        area = whole.adjusted(0, self.controls.geometry().bottom() + MARGIN, 0, 0)
        font_size = max(system_font_size() * 0.9, self._font_size * 0.7)

        def paint(own: QPainter, _: Legend) -> None:
            own.fillRect(whole, QColor(theme.panel))
            own.setRenderHint(QPainter.RenderHint.Antialiasing, is_smooth)
            paint_overview(own, scene, theme, camera, area, font_size, close_up)

        subject = scene.dungeon.shape, scene.display, close_up.route, close_up.steps, close_up.main.cells
        self._cache.draw(
            painter, "overview", whole, (subject, camera, area, font_size, is_smooth, theme), paint
        )

    def _begin_glide(self, before: CloseUp, now: CloseUp) -> None:
        """Slide the new close-up in from where a step shared with the old one was, to guide the eye."""
        shared = (step for step in (now.steps[0], now.steps[-1]) if before.shows(step))
        if (step := next(shared, None)) is not None:
            self._glide.stop()
            self._glide.setStartValue(before.point(step) - now.point(step))
            self._glide.start()

    # Input

    def _click(self, scene: Scene, point: QPointF) -> None:
        if (close_up := self.close_up(scene)) is None:
            super()._click(scene, point)
        elif self._overview_area.contains(point):
            self.fit()
        elif (step := close_up.step_at(point)) is not None:
            self.step_along_route(1 if step > close_up.steps[0] else -1)

    def _begin_following(self) -> None:
        if not self._follows and (scene := self._model.scene()) and has_close_ups(scene):
            super().fit()  # a zoom into the whole stack would crop the close-up
            self._follows = True
            self._update_controls()

    def _on_playback_stepped(self, moment: Moment) -> None:
        """Switch to close-ups when playback begins to walk the route, unless it has jumped to the end."""
        playback, is_walking = self._model.playback, moment.phase is Phase.WALK
        if not is_walking and self._follows:
            self.fit()
        elif is_walking and not self._was_walking and playback.position < playback.last:
            self._begin_following()
        self._was_walking = is_walking and playback.position < playback.last

    def _on_scene_changed(self) -> None:
        self.update()
        self._update_controls()
