"""The Search panel: a chart above the route's directions or, if trapped, a button that digs a way out."""

from itertools import islice

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QPlainTextEdit

from dungeon_studio.core.search import narration
from dungeon_studio.core.search.replay import Timeline
from dungeon_studio.core.search.route import Route
from dungeon_studio.core.translation import tr, tr_count, tr_list
from dungeon_studio.gui.state.scene_model import SceneModel
from dungeon_studio.gui.views.search.chart import MinuteChart
from dungeon_studio.gui.widgets.idle import IdleCall
from dungeon_studio.gui.widgets.labels import Label
from dungeon_studio.gui.widgets.layouts import STRETCH, column, push_button, row, with_properties

MAX_DIRECTIONS = 200


class SearchPanel(QFrame):
    """The panel charts the route's level once a dungeon is solved, and the frontier during playback."""

    need_changed = Signal()
    """Emitted when `is_needed` changes."""

    def __init__(self, model: SceneModel, dig_out: QAction) -> None:
        super().__init__()
        self._model, self._playback = model, model.playback
        self.setObjectName("panel")
        self.chart: MinuteChart | None = None
        self.directions = with_properties(
            QPlainTextEdit(), readOnly=True, tabChangesFocus=True, objectName="directions"
        )
        self.directions.setAccessibleName(tr("Directions"))
        self.directions.setTextInteractionFlags(Qt.TextInteractionFlag.NoTextInteraction)
        self.directions.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.directions.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.directions.document().setDocumentMargin(0)
        self.directions.setFixedHeight(self.fontMetrics().lineSpacing() * 3 + 1)
        self.dig = push_button("", dig_out.trigger)
        self.title = Label(name="quiet", wrap=True)
        self._body = column(self.title, self.directions, spacing=4, margin=8)
        self._body.addLayout(row(self.dig, STRETCH))
        self.setLayout(self._body)
        self._shown: object = None
        self._idle_refresh = IdleCall(self, self._refresh)
        self.is_needed = False
        """Whether the panel has anything to show: playback, a trapped dungeon, or a route among levels."""
        model.connect(self._on_scene_changed)

    def sizeHint(self) -> QSize:
        return QSize(320, 200)

    @property
    def _timeline(self) -> Timeline | None:
        return self._playback.timeline

    @property
    def _known_until(self) -> int | None:
        """The furthest minute that playback has come to; None once the end of the search has been seen."""
        timeline, playback = self._timeline, self._playback
        return timeline.moment(playback.furthest).minute if timeline and not playback.knows_length else None

    @property
    def _charted_route(self) -> Route | None:
        """The route, if the chart should plot its level by minute; None if it should plot the frontier."""
        timeline = self._timeline
        has_levels = timeline and len(timeline.analysis.dungeon.levels) > 1
        return timeline.analysis.route if timeline and has_levels and self._playback.moment is None else None

    def _wanted(self) -> object:
        """A key for what the panel shows, apart from the chart's cursor, to tell when it must be rebuilt."""
        return (
            self._charted_route or self._timeline,
            self._timeline and self._timeline.analysis.dungeon.shape,
            self._known_until,
            self._playback.moment is None,
            self._model.gate.is_hidden,
            self._model.options.index_base,
        )

    def _on_scene_changed(self) -> None:
        dungeon, solution = self._model.document.dungeon, self._model.solution
        has_levels = dungeon is not None and len(dungeon.levels) > 1
        is_needed = self._playback.moment is not None or bool(solution and (solution.trap or has_levels))
        if is_needed != self.is_needed:
            self.is_needed = is_needed
            self.need_changed.emit()
        self._idle_refresh.request()

    def _refresh(self) -> None:
        if self._wanted() != self._shown:
            self._show_search()
        self._move_cursor()

    def _on_picked(self, minute: int) -> None:
        if self._charted_route:
            self._model.route_position.go_to_step(minute, is_marked=True)
        else:
            self._playback.seek_minute(minute)

    def _move_cursor(self) -> None:
        position, moment = self._model.route_position, self._playback.moment
        if self.chart and (route := self._charted_route):
            # The chart has a band only if the route has one in the grid, where the legend explains it.
            scene = self._model.scene()
            band = (
                tuple(route.stretches[position.stretch].tolist())
                if scene and scene.highlighted_steps
                else None
            )
            self.chart.set_cursor(position.step if position.is_marked else None, band)
        elif self.chart:
            self.chart.set_cursor(moment.minute if moment else None)

    def _show_search(self) -> None:
        self._shown, timeline = self._wanted(), self._timeline
        if timeline is None:
            return
        if self.chart is None:  # made only now, so that the window opens sooner
            self.chart = MinuteChart()
            self.chart.picked.connect(self._on_picked)
            self._body.insertWidget(1, self.chart, stretch=1)
        if charted := self._charted_route:
            self.title.setText(tr("The route's level, by minute"))
            self.chart.plot_route(
                charted, len(timeline.analysis.dungeon.levels), self._model.options.index_base
            )
        elif self._playback.moment is None:
            self.title.setText(narration.summary(timeline.analysis))
        else:
            self.title.setText(tr("Cells in the frontier, by minute"))
            self.chart.plot_frontier(timeline, self._known_until)
        self.chart.setVisible(bool(charted or self._playback.moment))
        self.chart.setAccessibleName(self.title.text())
        solution = self._model.solution
        route, trap = (solution.route, solution.trap) if solution else (None, None)
        self.directions.setVisible(charted is not None)
        self.dig.setVisible(trap is not None)
        if route:
            more = ", …" if len(route.legs) > MAX_DIRECTIONS else ""
            legs = (
                leg.replace(" ", "\N{NO-BREAK SPACE}") for leg in islice(route.directions(), MAX_DIRECTIONS)
            )
            self.directions.setPlainText(tr_list(legs) + more)
        if trap:
            self.dig.setText(
                tr_count(
                    "Dig {count} wall to join S and E", "Dig {count} walls to join S and E", len(trap.walls)
                )
            )
