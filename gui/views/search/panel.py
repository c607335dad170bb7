"""The panel round the chart."""

from itertools import islice

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QPlainTextEdit, QStackedWidget

from dungeon_studio.core.search.replay import Timeline
from dungeon_studio.core.search.route import Route
from dungeon_studio.core.translation import tr, tr_count, tr_list
from dungeon_studio.gui.state.scene_model import SceneModel
from dungeon_studio.gui.views.search.chart import MinuteChart
from dungeon_studio.gui.widgets.labels import Label
from dungeon_studio.gui.widgets.layouts import STRETCH, column, container, push_button, row, with_properties
from dungeon_studio.gui.widgets.refresh_scheduler import RefreshScheduler

MAX_LEGS = 200


class SearchPanel(QStackedWidget):
    def __init__(self, model: SceneModel, dig_out: QAction, scheduler: RefreshScheduler) -> None:
        super().__init__()
        self._model, self._playback, self._scheduler = model, model.playback, scheduler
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
        hint = Label(tr("Solve to see how the search spreads, and the directions."), "quiet", wrap=True)
        hint.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.title = Label(name="quiet")
        self._body = column(self.title, self.directions, spacing=4, margin=8)
        self._body.addLayout(row(self.dig, STRETCH))
        self.addWidget(container(column(hint, margin=24)))
        self.addWidget(container(self._body))
        self._shown: object = None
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
    def _profile(self) -> Route | None:
        """The route, while its levels are what the chart should show."""
        timeline = self._timeline
        has_levels = timeline and len(timeline.analysis.dungeon.levels) > 1
        return timeline.analysis.route if timeline and has_levels and self._playback.moment is None else None

    def _wanted(self) -> object:
        return (
            self._timeline,
            self._profile,
            self._known_until,
            self._model.gate.is_hidden,
            self._model.options.index_base,
        )

    def _on_scene_changed(self) -> None:
        self._scheduler.soon(self._move_cursor if self._wanted() == self._shown else self._refresh)

    def _pick(self, minute: int) -> None:
        if self._profile:
            self._model.position.go_to_step(minute, is_marked=True)
        else:
            self._playback.seek_minute(minute)

    def _move_cursor(self) -> None:
        position, moment = self._model.position, self._playback.moment
        if self.chart and (route := self._profile):
            self.chart.set_cursor(position.step, tuple(route.stretches[position.stretch].tolist()))
        elif self.chart:
            self.chart.set_cursor(moment.minute if moment else None)

    def _refresh(self) -> None:
        self._shown, timeline = self._wanted(), self._timeline
        self.setCurrentIndex(0 if timeline is None else 1)
        if timeline is None:
            return
        if self.chart is None:  # made only now, so that the window opens sooner
            self.chart = MinuteChart()
            self.chart.picked.connect(self._pick)
            self._body.insertWidget(1, self.chart, stretch=1)
        if profile := self._profile:
            self.title.setText(tr("The route's level, by minute"))
            self.chart.plot_route(
                profile, len(timeline.analysis.dungeon.levels), self._model.options.index_base
            )
        else:
            self.title.setText(tr("Cells in the frontier, by minute"))
            self.chart.plot_frontier(timeline, self._known_until)
        self.chart.setAccessibleName(self.title.text())
        self._move_cursor()
        solution = self._model.solution
        route, trap = (solution.route, solution.trap) if solution else (None, None)
        self.directions.setVisible(route is not None)
        self.dig.setVisible(trap is not None)
        if route:
            more = ", …" if len(route.legs) > MAX_LEGS else ""
            legs = (leg.replace(" ", "\N{NO-BREAK SPACE}") for leg in islice(route.directions(), MAX_LEGS))
            self.directions.setPlainText(tr_list(legs) + more)
        if trap:
            self.dig.setText(
                tr_count(
                    "Dig {count} wall to join S and E", "Dig {count} walls to join S and E", len(trap.walls)
                )
            )
