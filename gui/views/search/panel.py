"""The panel round the chart."""

from itertools import islice

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QPlainTextEdit, QStackedWidget

from dungeon_studio.core.search.replay import Timeline
from dungeon_studio.core.translation import tr, tr_count
from dungeon_studio.gui.state.playback import Playback
from dungeon_studio.gui.views.search.chart import FrontierChart
from dungeon_studio.gui.widgets.labels import Label
from dungeon_studio.gui.widgets.layouts import STRETCH, column, container, push_button, row, with_properties
from dungeon_studio.gui.widgets.refresh_scheduler import RefreshScheduler

MOST_LEGS = 200


class SearchPanel(QStackedWidget):
    def __init__(self, playback: Playback, dig_out: QAction, scheduler: RefreshScheduler) -> None:
        super().__init__()
        self._playback, self._scheduler = playback, scheduler
        self.setObjectName("panel")
        self.chart: FrontierChart | None = None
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
        self._body = column(
            Label(tr("Cells in the frontier, by minute"), "quiet"), self.directions, spacing=4, margin=8
        )
        self._body.addLayout(row(self.dig, STRETCH))
        self.addWidget(container(column(hint, margin=24)))
        self.addWidget(container(self._body))
        self._shown: Timeline | None = None
        playback.changed.connect(self._follow)

    def sizeHint(self) -> QSize:
        return QSize(320, 200)

    def _follow(self) -> None:
        is_plotted = self._playback.timeline is self._shown
        self._scheduler.soon(self._move_cursor if is_plotted else self._refresh)

    def _move_cursor(self) -> None:
        if self.chart:
            self.chart.move_cursor()

    def _refresh(self) -> None:
        self._shown = timeline = self._playback.timeline
        self.setCurrentIndex(0 if timeline is None else 1)
        if timeline is None:
            return
        if self.chart is None:  # made only now, so that the window opens sooner
            self.chart = FrontierChart(self._playback)
            self._body.insertWidget(1, self.chart, stretch=1)
        self.chart.plot_search(timeline)
        route, trap = timeline.analysis.route, timeline.analysis.trap
        self.directions.setVisible(route is not None)
        self.dig.setVisible(trap is not None)
        if route:
            more = ", …" if len(route.legs) > MOST_LEGS else ""
            legs = (leg.replace(" ", "\N{NO-BREAK SPACE}") for leg in islice(route.directions(), MOST_LEGS))
            self.directions.setPlainText(", ".join(legs) + more)
        if trap:
            self.dig.setText(
                tr_count(
                    "Dig {count} wall to join S and E", "Dig {count} walls to join S and E", len(trap.walls)
                )
            )
